# What a loot section has where it says nothing. Stored rulesets rely on these values, so they must never change.
bagSlots: 50
lootListCapacity: 200
lootListPageRows: 16
voteSeconds: 30
groundSeconds: 600
rollWeights: [1]
shardsByRoll: []
enchantCostByRoll: []
naming:
  en: {order: [quality, property, base, prefix, upgrade], link: "of ", elidedLink: "", elideBefore: ""}
  fr: {order: [base, quality, property, prefix, upgrade], link: "de ", elidedLink: "d'", elideBefore: aeiouyh}
currencies:
  gold: {name: {en: Gold, fr: Or}}
rarities:
  common: {name: {en: Common, fr: Commun}, colour: white, rank: 0}
  magic: {name: {en: Magic, fr: Magique}, colour: green, rank: 1}
  rareMagic: {name: {en: Rare Magic, fr: Magique Rare}, colour: blue, rank: 2}
  epicMagic: {name: {en: Epic Magic, fr: Magique Épique}, colour: purple, rank: 3}
  unique: {name: {en: Unique, fr: Unique}, colour: gold, rank: 4}
  legendary: {name: {en: Legendary, fr: Légendaire}, colour: orange, rank: 5}
qualities: {}
properties: {}
prefixes: {}
stats: {}
pools: {}
materials: {}
types: {}
tiers: {}
offers: {}
