# A young kingdom, a river with one ford, and one flag of every type. Rewards are the ruleset's defaults.
map: {width: 110, height: 70}
water:
  - {x: 42, y: 0, width: 4, height: 30}
  - {x: 44, y: 28, width: 4, height: 14}
  - {x: 44, y: 48, width: 4, height: 22}
  - {x: 6, y: 6, width: 14, height: 8}
castle: {x: 18, y: 38, size: 5}
potions: {price: 25, supply: 20}
ticks: 1200
traitSpread: 0.2
heroes:
  - {id: ranger, level: 3, attack: 10, gold: 40, curiosity: 0.9, glory: 0.3, position: {x: 32, y: 30}}
  - {id: scout, level: 2, attack: 8, hitPoints: 80, gold: 20, curiosity: 0.8, safety: 0.7, position: {x: 32, y: 30}}
  - {id: knight, level: 6, attack: 14, armour: 20, hitPoints: 130, gold: 60, glory: 0.9, safety: 0.3}
  - {id: barbarian, level: 5, attack: 15, hitPoints: 120, gold: 30, glory: 0.8, safety: 0.2}
  - {id: rogue, level: 3, attack: 11, hitPoints: 80, gold: 50, greed: 0.9, glory: 0.2}
  - {id: squire, level: 1, attack: 7, safety: 0.7}
  - {id: militia, level: 2, attack: 9, armour: 10, safety: 0.6}
things:
  - {id: inn, kind: inn, position: {x: 32, y: 30}, size: 3}
  - {id: farm, kind: building, position: {x: 26, y: 56}, size: 3}
  - {id: banditCamp, kind: stronghold, position: {x: 88, y: 54}, size: 7, threat: 24, hitPoints: 620}
  - {id: bandit, kind: monster, position: {x: 79, y: 52}, threat: 8}
  - {id: ogre, kind: monster, position: {x: 78, y: 4}, threat: 40, hitPoints: 400}
  - {id: wolf, kind: monster, position: {x: 56, y: 33}, threat: 11, hitPoints: 80}
  - {id: boar, kind: monster, position: {x: 56, y: 48}, threat: 10, hitPoints: 90}
  - {id: raider, kind: monster, position: {x: 6, y: 67}, threat: 8, route: [{x: 24, y: 60}]}
  - {id: taxCollector, kind: taxCollector, position: {x: 56, y: 60}, startTick: 130, route: [{x: 52, y: 45}, {x: 34, y: 44}]}
flags:
  - {type: explore, position: {x: 70, y: 34}}
  - {type: defend, target: farm}
  - {type: warning, position: {x: 78, y: 4}}
  - {type: rescue, target: taxCollector, tick: 120}
  - {type: kill, target: banditCamp, tick: 300}
