# Raiders come for the castle from a great fortress, which takes a muster of four to attack.
map: {width: 100, height: 60}
water:
  - {x: 40, y: 0, width: 6, height: 22}
  - {x: 40, y: 38, width: 6, height: 22}
castle: {x: 14, y: 30, size: 7}
potions: {price: 25, supply: 30}
ticks: 900
traitSpread: 0.2
heroes:
  - {id: champion, level: 8, attack: 18, armour: 25, hitPoints: 150, gold: 100, glory: 0.9, safety: 0.2}
  - {id: paladin, level: 6, attack: 14, armour: 30, hitPoints: 130, gold: 60, glory: 0.8, safety: 0.3}
  - {id: berserker, level: 5, attack: 17, hitPoints: 110, gold: 30, glory: 0.8, safety: 0.1}
  - {id: veteran, level: 6, attack: 13, armour: 15, hitPoints: 120, gold: 60, greed: 0.8}
  - {id: archer, level: 4, attack: 12, hitPoints: 80, gold: 50, safety: 0.6}
  - {id: recruit, level: 1, attack: 7, safety: 0.7}
  - {id: gateGuard, level: 3, attack: 10, armour: 20, guard: true}
things:
  - {id: inn, kind: inn, position: {x: 32, y: 38}, size: 3}
  - {id: fortress, kind: stronghold, position: {x: 82, y: 30}, size: 15, threat: 34, hitPoints: 1500}
  - {id: warlord, kind: monster, position: {x: 38, y: 30}, threat: 14, hitPoints: 160, route: [{x: 22, y: 30}]}
  - {id: raider, kind: monster, position: {x: 36, y: 24}, threat: 9, route: [{x: 20, y: 25}]}
  - {id: sapper, kind: monster, position: {x: 60, y: 34}, threat: 9, route: [{x: 20, y: 35}]}
flags:
  - {type: defend, target: castle}
  - {type: kill, target: warlord}
  - {type: kill, target: fortress, reward: 800, tick: 250}
