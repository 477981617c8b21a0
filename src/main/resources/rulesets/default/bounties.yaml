# The bounties section of default@1. docs/bounties.md says where each figure comes from.
ticksPerSecond: 5
startingTreasury: 1500
deadlineMinutes: [1, 3, 5]
pointerRadius: 3

types:
  explore: {defaultReward: 200, danger: 0.2, fame: 0.3, xp: 15}
  kill: {defaultReward: 200, danger: 0.8, fame: 0.9, xp: 30}
  defend: {defaultReward: 200, danger: 0.5, fame: 0.6, xp: 25}
  rescue: {defaultReward: 200, danger: 0.5, fame: 0.6, xp: 25}
  warning: {fee: 50, radius: 25, belowLevel: 8}

choosing:
  threshold: 0.1
  rewardUnit: 100
  scalePerLevel: 0.6
  curiosityBonus: 0.3
  renownBonus: 0
  distancePenalty: 0.02
  lowHealthPercent: 40
  lowHealthPenalty: 2
  minimumRewardPerLevel: 20
  companyRelief: 0.5

readiness:
  armourScale: 50
  potionWeight: 0.15
  potionsCounted: 4
  potionsWanted: 2
  allyWeight: 0.8
  hopedCompanions: 1
  havenScale: 100
  braveOdds: 0.3
  carefulOdds: 0.7
  collapseShare: 0.5
  nearStronghold: 25

terms:
  raises: [100, 500]
  walkersPercent: 10
  renownPerFame: 10
  reach: 2
  sight: 8
  killRadius: 20
  supportRadius: 20
  supportSeconds: 30
  postRadius: 6
  watchTicks: 60
  patrolTicks: 12
  besideRadius: 3
  homeRadius: 3
  safeRadius: 8
  escortTicks: 20
  rallyDistance: 22
  rallyRadius: 4
  musterTicks: 120
  musterSizes:
    small: {fromSide: 1, heroes: 2}
    medium: {fromSide: 12, heroes: 3}
    large: {fromSide: 14, heroes: 4}
    huge: {fromSide: 17, heroes: 5}
  extraPlaces: 1
