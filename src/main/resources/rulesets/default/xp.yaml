# The xp section of default@1. docs/experience.md says where each figure comes from.
referenceActionPoints: 2
minimumGain: 1
deathLoss: 25
deathLossPerLevel: 5
enemyPlaneTurnBonus: 7
objectGain: 1
objectDestructionGain: 10
campDampingPercent: 50
enemyPlanePercent: 150
targetHitPercent: 50
coinsTakenOnKillPercent: 10
sources:
  attack: {actor: 7, target: 2, factors: true}
  heal: {actor: 5, target: 0, factors: true}
  sprint: {actor: 4, target: 0, factors: true}
  turn: {actor: 1, target: 0, factors: false}
races:
  angel: {birthActionPoints: 2, xpValuePercent: 100}
  archangel: {birthActionPoints: 4, xpValuePercent: 200}
  demon: {birthActionPoints: 2, xpValuePercent: 100}
  human: {birthActionPoints: 1, xpValuePercent: 100}
  imp: {birthActionPoints: 2, xpValuePercent: 50}
camps:
  angels: {homePlane: heaven}
  demons: {homePlane: hell}
  humans: {homePlane: earth}
