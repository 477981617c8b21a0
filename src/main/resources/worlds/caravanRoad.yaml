# A long road past a lake, and a dragon that a warning keeps the young heroes away from.
map: {width: 120, height: 80}
water:
  - {x: 40, y: 66, width: 34, height: 14}
castle: {x: 12, y: 30, size: 5}
potions: {price: 25, supply: 10}
ticks: 900
traitSpread: 0.2
heroes:
  - {id: outrider, level: 5, attack: 12, gold: 50, curiosity: 0.9, greed: 0.7}
  - {id: sellsword, level: 4, attack: 13, armour: 10, gold: 50, greed: 0.9, curiosity: 0.1}
  - {id: pikeman, level: 3, attack: 10, armour: 15, gold: 25, curiosity: 0.2}
  - {id: archer, level: 3, attack: 11, hitPoints: 80, gold: 25, glory: 0.7, curiosity: 0.2}
things:
  - {id: tradingPost, kind: building, position: {x: 104, y: 58}, size: 3}
  - {id: inn, kind: inn, position: {x: 30, y: 58}, size: 3}
  - {id: dragon, kind: monster, position: {x: 58, y: 26}, size: 3, threat: 60, hitPoints: 900}
  - {id: highwayman, kind: monster, position: {x: 50, y: 61}, threat: 22, hitPoints: 170}
  - {id: footpad, kind: monster, position: {x: 84, y: 62}, threat: 20, hitPoints: 150}
  - id: caravan
    kind: caravan
    position: {x: 16, y: 36}
    startTick: 20
    route: [{x: 30, y: 54}, {x: 58, y: 58}, {x: 86, y: 58}]
    tradingPost: tradingPost
flags:
  - {type: warning, position: {x: 58, y: 26}}
  - {type: rescue, target: caravan}
  - {type: explore, position: {x: 102, y: 28}, reward: 600, tick: 10}
