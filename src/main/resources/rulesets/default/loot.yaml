# The loot section of default@1. docs/loot.md says where each figure comes from.
bagSlots: 50
lootListCapacity: 200
lootListPageRows: 16
voteSeconds: 30
groundSeconds: 600
rollWeights: [9999, 7400, 5000, 3000, 2000, 1000, 500, 400, 300, 200, 100, 70, 31]
shardsByRoll: [1, 2, 3, 4, 6, 8, 11, 14, 18, 23, 29, 36, 45]
enchantCostByRoll: [2, 4, 6, 9, 13, 18, 24, 32, 42, 54, 70, 90]

naming:
  en: {order: [quality, property, base, prefix, upgrade], link: "of "}
  fr: {order: [base, quality, property, prefix, upgrade], link: "de ", elidedLink: "d'", elideBefore: aeiouyh}

rarities:
  common: {name: {en: Common, fr: Commun}, colour: white}
  magic: {name: {en: Magic, fr: Magique}, colour: green}
  rareMagic: {name: {en: Rare Magic, fr: Magique Rare}, colour: blue}
  epicMagic: {name: {en: Epic Magic, fr: Magique Épique}, colour: purple}
  unique: {name: {en: Unique, fr: Unique}, colour: gold}
  legendary: {name: {en: Legendary, fr: Légendaire}, colour: orange}

qualities:
  common: {name: {en: Common, fr: Commun, frFeminine: Commune}, rank: 0}
  masterwork:
    name: {en: Masterwork, fr: Magistral, frFeminine: Magistrale}
    rank: 1
    aliases: [superior, Supérieur, Supérieure]
    damage: 1
    absorption: 2
    requirement: 10
    forge: {gold: 2000, materials: {iron: 10, coal: 5}, seconds: 86400}
  flawless:
    name: {en: Flawless, fr: Parfait, frFeminine: Parfaite}
    rank: 2
    aliases: [exceptional, Exceptionnel, Exceptionnelle]
    damage: 2
    absorption: 4
    requirement: 20
    forge: {gold: 10000, materials: {iron: 20, mithril: 5}, seconds: 86400}

properties:
  balanced:
    name: {en: Balanced, fr: Équilibré, frFeminine: Équilibrée}
    forge: {gold: 25000, materials: {mithril: 5, silver: 10}, seconds: 86400}
  runic:
    name: {en: Runic, fr: Runique}
    forge: {gold: 25000, materials: {mithril: 5, runeDust: 5}, seconds: 86400}
  piercing:
    name: {en: Piercing, fr: Perforant, frFeminine: Perforante}
    forge: {gold: 25000, materials: {mithril: 5, bone: 20}, seconds: 86400}
  supple:
    name: {en: Supple, fr: Souple}
    forge: {gold: 25000, materials: {mithril: 5, leather: 20}, seconds: 86400}
  reinforced:
    name: {en: Reinforced, fr: Renforcé, frFeminine: Renforcée}
    forge: {gold: 25000, materials: {mithril: 5, iron: 30}, seconds: 86400}
  blessed:
    name: {en: Blessed, fr: Béni, frFeminine: Bénie}
    forge: {gold: 25000, materials: {mithril: 5, runeDust: 5}, seconds: 86400}

# Thresholds stand at roll 9. Agility, lightness and sturdiness never make an item epic.
prefixes:
  agile: {name: {en: Agility, fr: Agilité}, step: 1}
  righteous: {name: {en: Righteousness, fr: Droiture}, step: 1, threshold: 9}
  poison: {name: {en: Poison, fr: Poison}, step: 5, threshold: 45}
  sharp: {name: {en: Sharpness, fr: Tranchant}, damage: 1}
  critical: {name: {en: Ruin, fr: Ravage}, step: 1, threshold: 9}
  sturdy: {name: {en: Sturdiness, fr: Robustesse}, step: 7}
  light: {name: {en: Lightness, fr: Légèreté}, step: 4}
  ancient: {name: {en: Yore, fr: Antan}, damage: 2, strong: true}
  manaConverting: {name: {en: Mana, fr: Mana}, step: 1, threshold: 9, strong: true}
  criticalChance: {name: {en: Fortune, fr: Aubaine}, step: 1, threshold: 9, strong: true}

stats:
  hit: {name: {en: Hit chance, fr: Précision}, step: 7, threshold: 63}
  consecutiveDamage: {name: {en: Consecutive damage, fr: Dégâts consécutifs}, step: 1, threshold: 9}
  goldBonus: {name: {en: Gold, fr: Or}, step: 1, threshold: 9}
  xpBonus: {name: {en: Experience, fr: Expérience}, step: 1, threshold: 9}
  poisonResistance: {name: {en: Poison resistance, fr: Résistance au poison}, step: 7, threshold: 63}
  magicResistance: {name: {en: Magic resistance, fr: Résistance magique}, step: 7, threshold: 63}
  spRecovery: {name: {en: SP recovery, fr: Récupération des PE}, step: 7, threshold: 63}
  defence: {name: {en: Defence, fr: Défense}, step: 7, threshold: 63}
  hpRecovery: {name: {en: HP recovery, fr: Récupération des PV}, step: 7, threshold: 63}
  mpRecovery: {name: {en: MP recovery, fr: Récupération des PM}, step: 7, threshold: 63}
  physicalAbsorption: {name: {en: Physical absorption, fr: Absorption physique}, step: 3, threshold: 27}
  magicAbsorption: {name: {en: Magic absorption, fr: Absorption magique}, step: 3, threshold: 27}

pools:
  weapon:
    prefixes: {agile: 20, righteous: 20, poison: 16, sharp: 16, critical: 15, sturdy: 7, light: 3, ancient: 3}
    stats: {hit: 50, consecutiveDamage: 35, goldBonus: 10, xpBonus: 5}
  armour:
    prefixes: {sturdy: 60, light: 30, manaConverting: 5.5, criticalChance: 4.5}
    stats:
      poisonResistance: 30
      magicResistance: 19
      spRecovery: 15
      defence: 10
      hpRecovery: 10
      mpRecovery: 10
      physicalAbsorption: 4
      magicAbsorption: 2
  ring:
    prefixes: {agile: 45, righteous: 30, critical: 20, criticalChance: 5}
    stats: {hit: 40, consecutiveDamage: 25, spRecovery: 20, goldBonus: 10, xpBonus: 5}
  necklace:
    prefixes: {light: 50, sturdy: 25, righteous: 20, manaConverting: 5}
    stats: {magicResistance: 30, poisonResistance: 25, hpRecovery: 20, mpRecovery: 20, magicAbsorption: 5}

materials:
  iron: {name: {en: Iron, fr: Fer}}
  coal: {name: {en: Coal, fr: Charbon}}
  silver: {name: {en: Silver, fr: Argent}}
  mithril: {name: {en: Mithril, fr: Mithril}}
  leather: {name: {en: Leather, fr: Cuir}}
  bone: {name: {en: Bone, fr: Os}}
  runeDust: {name: {en: Rune dust, fr: Poussière runique}}

types:
  weapon: {pool: weapon, pickupCategory: weapons, qualityAdds: damage, forgedProperties: [balanced, runic]}
  bow: {pool: weapon, pickupCategory: weapons, qualityAdds: damage, forgedProperties: [piercing, supple]}
  breastplate: {pool: armour, pickupCategory: armour, qualityAdds: absorption, forgedProperties: [blessed, reinforced]}
  armour: {pool: armour, pickupCategory: armour}
  ring: {pool: ring, pickupCategory: rings}
  necklace: {pool: necklace, pickupCategory: necklaces}
  largePotion: {pickupCategory: largePotions}
  smallPotion: {}
  monsterPart: {pickupCategory: monsterParts}
  ancientStone: {pickupCategory: ancientStones}
  ore: {pickupCategory: ores, mined: true}

items:
  dagger:
    name: {en: Dagger, fr: Dague}
    type: weapon
    feminine: true
    requirement: 5
    salvage: {iron: 1}
  shortSword:
    name: {en: Short Sword, fr: Épée Courte}
    type: weapon
    feminine: true
    requirement: 15
    salvage: {iron: 1}
  mace:
    name: {en: Mace, fr: Masse}
    type: weapon
    feminine: true
    requirement: 25
    salvage: {iron: 1}
  longSword:
    name: {en: Long Sword, fr: Épée Longue}
    type: weapon
    feminine: true
    requirement: 40
    salvage: {iron: 2}
  sabre:
    name: {en: Sabre, fr: Sabre}
    type: weapon
    requirement: 45
    salvage: {iron: 2}
  rapier:
    name: {en: Rapier, fr: Rapière}
    type: weapon
    feminine: true
    requirement: 35
    salvage: {iron: 2}
  battleAxe:
    name: {en: Battle Axe, fr: Hache de Bataille}
    type: weapon
    feminine: true
    requirement: 70
    salvage: {iron: 3}
  warHammer:
    name: {en: War Hammer, fr: Marteau de Guerre}
    type: weapon
    requirement: 80
    salvage: {iron: 3}
  halberd:
    name: {en: Halberd, fr: Hallebarde}
    type: weapon
    feminine: true
    requirement: 90
    salvage: {iron: 3}
  greatSword:
    name: {en: Great Sword, fr: Espadon}
    type: weapon
    requirement: 100
    salvage: {iron: 4}
  emberBrand:
    name: {en: Ember Brand, fr: Lame de Braise}
    type: weapon
    feminine: true
    requirement: 90
    salvage: {mithril: 3}
    rarity: unique
    guaranteed: true
  kingsOath:
    name: {en: "King's Oath", fr: Serment du Roi}
    type: weapon
    requirement: 120
    salvage: {mithril: 10}
    rarity: legendary
    guaranteed: true
  shortBow:
    name: {en: Short Bow, fr: Arc Court}
    type: bow
    requirement: 10
    salvage: {leather: 1}
  huntingBow:
    name: {en: Hunting Bow, fr: Arc de Chasse}
    type: bow
    requirement: 25
    salvage: {leather: 1}
  longBow:
    name: {en: Long Bow, fr: Arc Long}
    type: bow
    requirement: 45
    salvage: {leather: 2}
  compositeBow:
    name: {en: Composite Bow, fr: Arc Composite}
    type: bow
    requirement: 70
    salvage: {bone: 3}
  stormCaller:
    name: {en: Storm Caller, fr: "Appel de l'Orage"}
    type: bow
    requirement: 90
    salvage: {mithril: 3}
    rarity: unique
    guaranteed: true
  bronzeBreastplate:
    name: {en: Bronze Breastplate, fr: Plastron de Bronze}
    type: breastplate
    requirement: 30
    salvage: {iron: 2}
  ironBreastplate:
    name: {en: Iron Breastplate, fr: Plastron de Fer}
    type: breastplate
    requirement: 55
    salvage: {iron: 3}
  steelCuirass:
    name: {en: Steel Cuirass, fr: "Cuirasse d'Acier"}
    type: breastplate
    feminine: true
    requirement: 85
    salvage: {iron: 4}
  titanCuirass:
    name: {en: "Titan's Cuirass", fr: Cuirasse du Titan}
    type: breastplate
    feminine: true
    requirement: 130
    salvage: {mithril: 10}
    rarity: legendary
    guaranteed: true
  paddedTunic:
    name: {en: Padded Tunic, fr: Tunique Matelassée}
    type: armour
    feminine: true
    salvage: {leather: 1}
  leatherCap:
    name: {en: Leather Cap, fr: Coiffe de Cuir}
    type: armour
    feminine: true
    requirement: 5
    salvage: {leather: 1}
  woodenShield:
    name: {en: Wooden Shield, fr: Bouclier de Bois}
    type: armour
    requirement: 10
    salvage: {coal: 1}
  leatherJerkin:
    name: {en: Leather Jerkin, fr: Gilet de Cuir}
    type: armour
    requirement: 15
    salvage: {leather: 2}
  chainHauberk:
    name: {en: Chain Hauberk, fr: Haubert}
    type: armour
    requirement: 50
    salvage: {iron: 3}
  ironHelm:
    name: {en: Iron Helm, fr: Heaume de Fer}
    type: armour
    requirement: 45
    salvage: {iron: 2}
  towerShield:
    name: {en: Tower Shield, fr: Pavois}
    type: armour
    requirement: 80
    salvage: {iron: 4}
  plateLeggings:
    name: {en: Plate Leggings, fr: Jambières de Plates}
    type: armour
    feminine: true
    requirement: 85
    salvage: {iron: 3}
  copperRing:
    name: {en: Copper Ring, fr: Anneau de Cuivre}
    type: ring
    salvage: {iron: 1}
  silverRing:
    name: {en: Silver Ring, fr: "Anneau d'Argent"}
    type: ring
    salvage: {silver: 1}
  rubyRing:
    name: {en: Ruby Ring, fr: Bague de Rubis}
    type: ring
    feminine: true
    salvage: {silver: 2}
  lichSignet:
    name: {en: "Lich's Signet", fr: Sceau de la Liche}
    type: ring
    salvage: {runeDust: 5}
    rarity: unique
    guaranteed: true
  boneCharm:
    name: {en: Bone Charm, fr: "Grigri d'Os"}
    type: necklace
    salvage: {bone: 1}
  amberPendant:
    name: {en: Amber Pendant, fr: "Pendentif d'Ambre"}
    type: necklace
    salvage: {silver: 1}
  sapphireTorc:
    name: {en: Sapphire Torc, fr: Torque de Saphir}
    type: necklace
    salvage: {silver: 2}
  dawnAmulet:
    name: {en: Dawn Amulet, fr: "Amulette de l'Aube"}
    type: necklace
    feminine: true
    salvage: {runeDust: 5}
    rarity: unique
    guaranteed: true
  largeHealthPotion:
    name: {en: Large Health Potion, fr: Grande Potion de Vie}
    type: largePotion
    feminine: true
  largeManaPotion:
    name: {en: Large Mana Potion, fr: Grande Potion de Mana}
    type: largePotion
    feminine: true
  largeStaminaPotion:
    name: {en: Large Stamina Potion, fr: "Grande Potion d'Endurance"}
    type: largePotion
    feminine: true
  smallHealthPotion:
    name: {en: Small Health Potion, fr: Petite Potion de Vie}
    type: smallPotion
    feminine: true
  smallManaPotion:
    name: {en: Small Mana Potion, fr: Petite Potion de Mana}
    type: smallPotion
    feminine: true
  smallStaminaPotion:
    name: {en: Small Stamina Potion, fr: "Petite Potion d'Endurance"}
    type: smallPotion
    feminine: true
  slimeJelly:
    name: {en: Slime Jelly, fr: Gelée Visqueuse}
    type: monsterPart
    feminine: true
  ratPelt:
    name: {en: Rat Pelt, fr: Peau de Rat}
    type: monsterPart
    feminine: true
    salvage: {leather: 1}
  wolfPelt:
    name: {en: Wolf Pelt, fr: Peau de Loup}
    type: monsterPart
    feminine: true
    salvage: {leather: 2}
  venomSac:
    name: {en: Venom Sac, fr: Poche de Venin}
    type: monsterPart
    feminine: true
  oldBone:
    name: {en: Old Bone, fr: Vieil Os}
    type: monsterPart
    salvage: {bone: 1}
  tusk:
    name: {en: Tusk, fr: Défense}
    type: monsterPart
    feminine: true
    salvage: {bone: 2}
  thickHide:
    name: {en: Thick Hide, fr: Cuir Épais}
    type: monsterPart
    salvage: {leather: 4}
  stoneHeart:
    name: {en: Stone Heart, fr: Cœur de Pierre}
    type: monsterPart
    salvage: {runeDust: 1}
  ectoplasm:
    name: {en: Ectoplasm, fr: Ectoplasme}
    type: monsterPart
    salvage: {runeDust: 1}
  blackHorn:
    name: {en: Black Horn, fr: Corne Noire}
    type: monsterPart
    feminine: true
    salvage: {bone: 5}
  mossyTablet:
    name: {en: Mossy Tablet, fr: Tablette Moussue}
    type: ancientStone
    feminine: true
    salvage: {runeDust: 1}
  runeStone:
    name: {en: Rune Stone, fr: Pierre Runique}
    type: ancientStone
    feminine: true
    salvage: {runeDust: 3}
  starStone:
    name: {en: Star Stone, fr: "Pierre d'Étoile"}
    type: ancientStone
    feminine: true
    salvage: {runeDust: 10}
    guaranteed: true
  coalLump:
    name: {en: Lump of Coal, fr: Morceau de Charbon}
    type: ore
    salvage: {coal: 1}
  ironOre:
    name: {en: Iron Ore, fr: Minerai de Fer}
    type: ore
    salvage: {iron: 1}
  silverOre:
    name: {en: Silver Ore, fr: "Minerai d'Argent"}
    type: ore
    salvage: {silver: 1}
  mithrilOre:
    name: {en: Mithril Ore, fr: Minerai de Mithril}
    type: ore
    salvage: {mithril: 1}

tiers:
  "1": {lowestRoll: 1, highestRoll: 4}
  "2": {lowestRoll: 1, highestRoll: 5}
  "3": {lowestRoll: 2, highestRoll: 6}
  "4": {lowestRoll: 2, highestRoll: 7}
  "5": {lowestRoll: 3, highestRoll: 8}
  "6": {lowestRoll: 3, highestRoll: 9}
  "7": {lowestRoll: 4, highestRoll: 10}
  "8": {lowestRoll: 4, highestRoll: 11}
  "9": {lowestRoll: 5, highestRoll: 12}
  "10": {lowestRoll: 6, highestRoll: 13}

tables:
  smallPotions:
    pick: one
    entries:
      smallHealthPotion: {item: smallHealthPotion, weight: 50}
      smallManaPotion: {item: smallManaPotion, weight: 30}
      smallStaminaPotion: {item: smallStaminaPotion, weight: 20}
  largePotions:
    pick: one
    entries:
      largeHealthPotion: {item: largeHealthPotion, weight: 50}
      largeManaPotion: {item: largeManaPotion, weight: 30}
      largeStaminaPotion: {item: largeStaminaPotion, weight: 20}
  noviceGear:
    pick: one
    entries:
      dagger: {item: dagger, weight: 16}
      shortSword: {item: shortSword, weight: 14}
      mace: {item: mace, weight: 10}
      shortBow: {item: shortBow, weight: 12}
      paddedTunic: {item: paddedTunic, weight: 14}
      leatherCap: {item: leatherCap, weight: 12}
      woodenShield: {item: woodenShield, weight: 12}
      copperRing: {item: copperRing, weight: 5}
      boneCharm: {item: boneCharm, weight: 5}
  soldierGear:
    pick: one
    entries:
      longSword: {item: longSword, weight: 16}
      sabre: {item: sabre, weight: 10}
      rapier: {item: rapier, weight: 8}
      huntingBow: {item: huntingBow, weight: 10}
      longBow: {item: longBow, weight: 8}
      bronzeBreastplate: {item: bronzeBreastplate, weight: 10}
      leatherJerkin: {item: leatherJerkin, weight: 14}
      ironHelm: {item: ironHelm, weight: 14}
      silverRing: {item: silverRing, weight: 5}
      amberPendant: {item: amberPendant, weight: 5}
  veteranGear:
    pick: one
    entries:
      longSword: {item: longSword, weight: 12}
      battleAxe: {item: battleAxe, weight: 16}
      warHammer: {item: warHammer, weight: 12}
      longBow: {item: longBow, weight: 14}
      ironBreastplate: {item: ironBreastplate, weight: 14}
      chainHauberk: {item: chainHauberk, weight: 14}
      towerShield: {item: towerShield, weight: 10}
      silverRing: {item: silverRing, weight: 4}
      amberPendant: {item: amberPendant, weight: 4}
  championGear:
    pick: one
    entries:
      battleAxe: {item: battleAxe, weight: 14}
      halberd: {item: halberd, weight: 12}
      greatSword: {item: greatSword, weight: 12}
      compositeBow: {item: compositeBow, weight: 14}
      steelCuirass: {item: steelCuirass, weight: 14}
      towerShield: {item: towerShield, weight: 12}
      plateLeggings: {item: plateLeggings, weight: 12}
      rubyRing: {item: rubyRing, weight: 5}
      sapphireTorc: {item: sapphireTorc, weight: 5}
  ores:
    pick: one
    entries:
      coalLump: {item: coalLump, weight: 40}
      ironOre: {item: ironOre, weight: 45}
      silverOre: {item: silverOre, weight: 12}
      mithrilOre: {item: mithrilOre, weight: 3}
  stones:
    pick: one
    entries:
      mossyTablet: {item: mossyTablet, weight: 70}
      runeStone: {item: runeStone, weight: 27}
      starStone: {item: starStone, weight: 3}
  uniques:
    pick: one
    entries:
      emberBrand: {item: emberBrand, weight: 1}
      stormCaller: {item: stormCaller, weight: 1}
      lichSignet: {item: lichSignet, weight: 1}
      dawnAmulet: {item: dawnAmulet, weight: 1}
  legends:
    pick: one
    entries:
      kingsOath: {item: kingsOath, weight: 1}
      titanCuirass: {item: titanCuirass, weight: 1}
  slime:
    pick: each
    entries:
      part: {item: slimeJelly, chancePercent: 35}
      gear: {table: noviceGear, chancePercent: 8}
      smallPotion: {table: smallPotions, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 2}
  giantRat:
    pick: each
    entries:
      part: {item: ratPelt, chancePercent: 35}
      gear: {table: noviceGear, chancePercent: 8}
      smallPotion: {table: smallPotions, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 2}
  wolf:
    pick: each
    entries:
      part: {item: wolfPelt, chancePercent: 35}
      gear: {table: noviceGear, chancePercent: 10}
      smallPotion: {table: smallPotions, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 4}
  goblin:
    pick: each
    entries:
      part: {item: oldBone, chancePercent: 35}
      gear: {table: noviceGear, chancePercent: 10}
      smallPotion: {table: smallPotions, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 4}
      ores: {table: ores, chancePercent: 25, max: 3}
  scorpion:
    pick: each
    entries:
      part: {item: venomSac, chancePercent: 35, max: 2}
      gear: {table: soldierGear, chancePercent: 12}
      smallPotion: {table: smallPotions, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 6}
  skeleton:
    pick: each
    entries:
      part: {item: oldBone, chancePercent: 35, max: 2}
      gear: {table: soldierGear, chancePercent: 12}
      smallPotion: {table: smallPotions, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 6}
      stones: {table: stones, chancePercent: 3}
  orc:
    pick: each
    entries:
      part: {item: tusk, chancePercent: 35, max: 2}
      gear: {table: soldierGear, chancePercent: 14}
      smallPotion: {table: smallPotions, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 8}
      ores: {table: ores, chancePercent: 25, max: 3}
  boar:
    pick: each
    entries:
      part: {item: tusk, chancePercent: 35, max: 2}
      gear: {table: soldierGear, chancePercent: 14}
      smallPotion: {table: smallPotions, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 8}
  stoneGolem:
    pick: each
    entries:
      part: {item: stoneHeart, chancePercent: 35, max: 2}
      gear: {table: soldierGear, chancePercent: 16}
      smallPotion: {table: smallPotions, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 10}
      ores: {table: ores, chancePercent: 25, max: 3}
  giantSpider:
    pick: each
    entries:
      part: {item: venomSac, chancePercent: 35, max: 2}
      gear: {table: soldierGear, chancePercent: 16}
      smallPotion: {table: smallPotions, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 10}
  troll:
    pick: each
    entries:
      part: {item: thickHide, chancePercent: 35, max: 3}
      gear: {table: veteranGear, chancePercent: 18}
      smallPotion: {table: smallPotions, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 12}
  wraith:
    pick: each
    entries:
      part: {item: ectoplasm, chancePercent: 35, max: 3}
      gear: {table: veteranGear, chancePercent: 18}
      smallPotion: {table: smallPotions, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 12}
      stones: {table: stones, chancePercent: 6}
  cyclops:
    pick: each
    entries:
      part: {item: thickHide, chancePercent: 35, max: 3}
      gear: {table: veteranGear, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 14}
      ores: {table: ores, chancePercent: 25, max: 3}
      unique: {table: uniques, chancePercent: 0.05}
  werewolf:
    pick: each
    entries:
      part: {item: wolfPelt, chancePercent: 35, max: 3}
      gear: {table: veteranGear, chancePercent: 20}
      largePotion: {table: largePotions, chancePercent: 14}
      unique: {table: uniques, chancePercent: 0.05}
  ogre:
    pick: each
    entries:
      part: {item: thickHide, chancePercent: 35, max: 3}
      gear: {table: veteranGear, chancePercent: 22}
      largePotion: {table: largePotions, chancePercent: 16}
      unique: {table: uniques, chancePercent: 0.1}
  lich:
    pick: each
    entries:
      part: {item: ectoplasm, chancePercent: 35, max: 3}
      gear: {table: veteranGear, chancePercent: 22}
      largePotion: {table: largePotions, chancePercent: 16}
      stones: {table: stones, chancePercent: 8}
      unique: {table: uniques, chancePercent: 0.1}
  gargoyle:
    pick: each
    entries:
      part: {item: stoneHeart, chancePercent: 35, max: 4}
      gear: {table: championGear, chancePercent: 24}
      largePotion: {table: largePotions, chancePercent: 18}
      stones: {table: stones, chancePercent: 9}
      unique: {table: uniques, chancePercent: 0.2}
  minotaur:
    pick: each
    entries:
      part: {item: blackHorn, chancePercent: 35, max: 4}
      gear: {table: championGear, chancePercent: 24}
      largePotion: {table: largePotions, chancePercent: 18}
      unique: {table: uniques, chancePercent: 0.2}
  ettin:
    pick: each
    entries:
      part: {item: thickHide, chancePercent: 35, max: 4}
      gear: {table: championGear, chancePercent: 40, max: 2}
      largePotion: {table: largePotions, chancePercent: 20}
      ores: {table: ores, chancePercent: 25, max: 3}
      unique: {table: uniques, chancePercent: 0.5}
      legend: {table: legends, chancePercent: 0.05}
  wyvern:
    pick: each
    entries:
      part: {item: blackHorn, chancePercent: 35, max: 4}
      gear: {table: championGear, chancePercent: 40, max: 2}
      largePotion: {table: largePotions, chancePercent: 20}
      stones: {table: stones, chancePercent: 10}
      unique: {table: uniques, chancePercent: 0.5}
      legend: {table: legends, chancePercent: 0.05}

monsters:
  slime: {name: {en: Slime, fr: Gluant}, tier: 1, minGold: 2, maxGold: 8, table: slime}
  giantRat: {name: {en: Giant Rat, fr: Rat Géant}, tier: 1, minGold: 2, maxGold: 8, table: giantRat}
  wolf: {name: {en: Wolf, fr: Loup}, tier: 2, minGold: 8, maxGold: 26, table: wolf}
  goblin: {name: {en: Goblin, fr: Gobelin}, tier: 2, minGold: 8, maxGold: 26, table: goblin}
  scorpion: {name: {en: Scorpion, fr: Scorpion}, tier: 3, minGold: 18, maxGold: 56, table: scorpion}
  skeleton: {name: {en: Skeleton, fr: Squelette}, tier: 3, minGold: 18, maxGold: 56, table: skeleton}
  orc: {name: {en: Orc, fr: Orque}, tier: 4, minGold: 32, maxGold: 98, table: orc}
  boar: {name: {en: Dire Boar, fr: Sanglier Sinistre}, tier: 4, minGold: 32, maxGold: 98, table: boar}
  stoneGolem: {name: {en: Stone Golem, fr: Golem de Pierre}, tier: 5, minGold: 50, maxGold: 152, table: stoneGolem}
  giantSpider: {name: {en: Giant Spider, fr: Araignée Géante}, tier: 5, minGold: 50, maxGold: 152, table: giantSpider}
  troll: {name: {en: Troll, fr: Troll}, tier: 6, minGold: 72, maxGold: 218, table: troll}
  wraith: {name: {en: Wraith, fr: Spectre}, tier: 6, minGold: 72, maxGold: 218, table: wraith}
  cyclops: {name: {en: Cyclops, fr: Cyclope}, tier: 7, minGold: 98, maxGold: 296, table: cyclops}
  werewolf: {name: {en: Werewolf, fr: Loup-Garou}, tier: 7, minGold: 98, maxGold: 296, table: werewolf}
  ogre: {name: {en: Ogre, fr: Ogre}, tier: 8, minGold: 128, maxGold: 386, table: ogre}
  lich: {name: {en: Lich, fr: Liche}, tier: 8, minGold: 128, maxGold: 386, table: lich}
  gargoyle: {name: {en: Gargoyle, fr: Gargouille}, tier: 9, minGold: 162, maxGold: 488, table: gargoyle}
  minotaur: {name: {en: Minotaur, fr: Minotaure}, tier: 9, minGold: 162, maxGold: 488, table: minotaur}
  ettin: {name: {en: Ettin, fr: Ettin}, tier: 10, minGold: 200, maxGold: 602, table: ettin}
  wyvern: {name: {en: Wyvern, fr: Vouivre}, tier: 10, minGold: 200, maxGold: 602, table: wyvern}
