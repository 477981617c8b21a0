xp:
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
    attack:
      actor: 7
      target: 2
      factors: true
    heal:
      actor: 5
      target: 0
      factors: true
    sprint:
      actor: 4
      target: 0
      factors: true
    turn:
      actor: 1
      target: 0
      factors: false
  races:
    angel:
      birthActionPoints: 2
      xpValuePercent: 100
    archangel:
      birthActionPoints: 4
      xpValuePercent: 200
    demon:
      birthActionPoints: 2
      xpValuePercent: 100
    human:
      birthActionPoints: 1
      xpValuePercent: 100
    imp:
      birthActionPoints: 2
      xpValuePercent: 50
  camps:
    angels:
      homePlane: "heaven"
    demons:
      homePlane: "hell"
    humans:
      homePlane: "earth"
loot:
  bagSlots: 50
  lootListCapacity: 200
  lootListPageRows: 16
  voteSeconds: 30
  groundSeconds: 600
  rollWeights:
  - 9999
  - 7400
  - 5000
  - 3000
  - 2000
  - 1000
  - 500
  - 400
  - 300
  - 200
  - 100
  - 70
  - 31
  shardsByRoll:
  - 1
  - 2
  - 3
  - 4
  - 6
  - 8
  - 11
  - 14
  - 18
  - 23
  - 29
  - 36
  - 45
  enchantCostByRoll:
  - 2
  - 4
  - 6
  - 9
  - 13
  - 18
  - 24
  - 32
  - 42
  - 54
  - 70
  - 90
  naming:
    en:
      order:
      - "quality"
      - "property"
      - "base"
      - "prefix"
      - "upgrade"
      link: "of "
      elidedLink: ""
      elideBefore: ""
    fr:
      order:
      - "base"
      - "quality"
      - "property"
      - "prefix"
      - "upgrade"
      link: "de "
      elidedLink: "d'"
      elideBefore: "aeiouyh"
  rarities:
    common:
      name:
        en: "Common"
        fr: "Commun"
      colour: "white"
    magic:
      name:
        en: "Magic"
        fr: "Magique"
      colour: "green"
    rareMagic:
      name:
        en: "Rare Magic"
        fr: "Magique Rare"
      colour: "blue"
    epicMagic:
      name:
        en: "Epic Magic"
        fr: "Magique Épique"
      colour: "purple"
    unique:
      name:
        en: "Unique"
        fr: "Unique"
      colour: "gold"
    legendary:
      name:
        en: "Legendary"
        fr: "Légendaire"
      colour: "orange"
  qualities:
    common:
      name:
        en: "Common"
        fr: "Commun"
        frFeminine: "Commune"
      rank: 0
      damage: 0
      absorption: 0
      requirement: 0
    flawless:
      name:
        en: "Flawless"
        fr: "Parfait"
        frFeminine: "Parfaite"
      rank: 2
      aliases:
      - "exceptional"
      - "Exceptionnel"
      - "Exceptionnelle"
      damage: 2
      absorption: 4
      requirement: 20
      forge:
        gold: 10000
        materials:
          iron: 20
          mithril: 5
        seconds: 86400
    masterwork:
      name:
        en: "Masterwork"
        fr: "Magistral"
        frFeminine: "Magistrale"
      rank: 1
      aliases:
      - "superior"
      - "Supérieur"
      - "Supérieure"
      damage: 1
      absorption: 2
      requirement: 10
      forge:
        gold: 2000
        materials:
          coal: 5
          iron: 10
        seconds: 86400
  properties:
    balanced:
      name:
        en: "Balanced"
        fr: "Équilibré"
        frFeminine: "Équilibrée"
      forge:
        gold: 25000
        materials:
          mithril: 5
          silver: 10
        seconds: 86400
    blessed:
      name:
        en: "Blessed"
        fr: "Béni"
        frFeminine: "Bénie"
      forge:
        gold: 25000
        materials:
          mithril: 5
          runeDust: 5
        seconds: 86400
    piercing:
      name:
        en: "Piercing"
        fr: "Perforant"
        frFeminine: "Perforante"
      forge:
        gold: 25000
        materials:
          bone: 20
          mithril: 5
        seconds: 86400
    reinforced:
      name:
        en: "Reinforced"
        fr: "Renforcé"
        frFeminine: "Renforcée"
      forge:
        gold: 25000
        materials:
          iron: 30
          mithril: 5
        seconds: 86400
    runic:
      name:
        en: "Runic"
        fr: "Runique"
      forge:
        gold: 25000
        materials:
          mithril: 5
          runeDust: 5
        seconds: 86400
    supple:
      name:
        en: "Supple"
        fr: "Souple"
      forge:
        gold: 25000
        materials:
          leather: 20
          mithril: 5
        seconds: 86400
  prefixes:
    agile:
      name:
        en: "Agility"
        fr: "Agilité"
      step: 1
      strong: false
      aspirated: false
    ancient:
      name:
        en: "Yore"
        fr: "Antan"
      damage: 2
      strong: true
      aspirated: false
    critical:
      name:
        en: "Ruin"
        fr: "Ravage"
      step: 1
      threshold: 9
      strong: false
      aspirated: false
    criticalChance:
      name:
        en: "Fortune"
        fr: "Aubaine"
      step: 1
      threshold: 9
      strong: true
      aspirated: false
    light:
      name:
        en: "Lightness"
        fr: "Légèreté"
      step: 4
      strong: false
      aspirated: false
    manaConverting:
      name:
        en: "Mana"
        fr: "Mana"
      step: 1
      threshold: 9
      strong: true
      aspirated: false
    righteous:
      name:
        en: "Righteousness"
        fr: "Droiture"
      step: 1
      threshold: 9
      strong: false
      aspirated: false
    sharp:
      name:
        en: "Sharpness"
        fr: "Tranchant"
      damage: 1
      strong: false
      aspirated: false
    sturdy:
      name:
        en: "Sturdiness"
        fr: "Robustesse"
      step: 7
      strong: false
      aspirated: false
  stats:
    consecutiveDamage:
      name:
        en: "Consecutive damage"
        fr: "Dégâts consécutifs"
      step: 1
      threshold: 9
      strong: false
      aspirated: false
    defence:
      name:
        en: "Defence"
        fr: "Défense"
      step: 7
      threshold: 63
      strong: false
      aspirated: false
    goldBonus:
      name:
        en: "Gold"
        fr: "Or"
      step: 1
      threshold: 9
      strong: false
      aspirated: false
    hit:
      name:
        en: "Hit chance"
        fr: "Précision"
      step: 7
      threshold: 63
      strong: false
      aspirated: false
    hpRecovery:
      name:
        en: "HP recovery"
        fr: "Récupération des PV"
      step: 7
      threshold: 63
      strong: false
      aspirated: false
    magicAbsorption:
      name:
        en: "Magic absorption"
        fr: "Absorption magique"
      step: 3
      threshold: 27
      strong: false
      aspirated: false
    magicResistance:
      name:
        en: "Magic resistance"
        fr: "Résistance magique"
      step: 7
      threshold: 63
      strong: false
      aspirated: false
    mpRecovery:
      name:
        en: "MP recovery"
        fr: "Récupération des PM"
      step: 7
      threshold: 63
      strong: false
      aspirated: false
    physicalAbsorption:
      name:
        en: "Physical absorption"
        fr: "Absorption physique"
      step: 3
      threshold: 27
      strong: false
      aspirated: false
    poisonResistance:
      name:
        en: "Poison resistance"
        fr: "Résistance au poison"
      step: 7
      threshold: 63
      strong: false
      aspirated: false
    spRecovery:
      name:
        en: "SP recovery"
        fr: "Récupération des PE"
      step: 7
      threshold: 63
      strong: false
      aspirated: false
    xpBonus:
      name:
        en: "Experience"
        fr: "Expérience"
      step: 1
      threshold: 9
      strong: false
      aspirated: false
  pools:
    armour:
      prefixes:
        criticalChance: 4.5
        light: 30
        manaConverting: 5.5
        sturdy: 60
      stats:
        defence: 10
        hpRecovery: 10
        magicAbsorption: 2
        magicResistance: 19
        mpRecovery: 10
        physicalAbsorption: 4
        poisonResistance: 30
        spRecovery: 15
    necklace:
      prefixes:
        light: 50
        manaConverting: 5
        righteous: 20
        sturdy: 25
      stats:
        hpRecovery: 20
        magicAbsorption: 5
        magicResistance: 30
        mpRecovery: 20
        poisonResistance: 25
    ring:
      prefixes:
        agile: 45
        critical: 20
        criticalChance: 5
        righteous: 30
      stats:
        consecutiveDamage: 25
        goldBonus: 10
        hit: 40
        spRecovery: 20
        xpBonus: 5
    weapon:
      prefixes:
        agile: 20
        ancient: 3
        critical: 15
        light: 3
        righteous: 20
        sharp: 16
        sturdy: 7
      stats:
        consecutiveDamage: 35
        goldBonus: 10
        hit: 50
        xpBonus: 5
  materials:
    bone:
      name:
        en: "Bone"
        fr: "Os"
    coal:
      name:
        en: "Coal"
        fr: "Charbon"
    iron:
      name:
        en: "Iron"
        fr: "Fer"
    leather:
      name:
        en: "Leather"
        fr: "Cuir"
    mithril:
      name:
        en: "Mithril"
        fr: "Mithril"
    runeDust:
      name:
        en: "Rune dust"
        fr: "Poussière runique"
    silver:
      name:
        en: "Silver"
        fr: "Argent"
  types:
    ancientStone:
      pickupCategory: "ancientStones"
      mined: false
    armour:
      pool: "armour"
      pickupCategory: "armour"
      mined: false
    bow:
      pool: "weapon"
      pickupCategory: "weapons"
      qualityAdds: "damage"
      forgedProperties:
      - "piercing"
      - "supple"
      mined: false
    breastplate:
      pool: "armour"
      pickupCategory: "armour"
      qualityAdds: "absorption"
      forgedProperties:
      - "blessed"
      - "reinforced"
      mined: false
    largePotion:
      pickupCategory: "largePotions"
      mined: false
    monsterPart:
      pickupCategory: "monsterParts"
      mined: false
    necklace:
      pool: "necklace"
      pickupCategory: "necklaces"
      mined: false
    ore:
      pickupCategory: "ores"
      mined: true
    ring:
      pool: "ring"
      pickupCategory: "rings"
      mined: false
    smallPotion:
      mined: false
    weapon:
      pool: "weapon"
      pickupCategory: "weapons"
      qualityAdds: "damage"
      forgedProperties:
      - "balanced"
      - "runic"
      mined: false
  items:
    amberPendant:
      name:
        en: "Amber Pendant"
        fr: "Pendentif d'Ambre"
      type: "necklace"
      feminine: false
      guaranteed: false
      requirement: 0
      salvage:
        silver: 1
    battleAxe:
      name:
        en: "Battle Axe"
        fr: "Hache de Bataille"
      type: "weapon"
      feminine: true
      guaranteed: false
      requirement: 70
      salvage:
        iron: 3
    blackHorn:
      name:
        en: "Black Horn"
        fr: "Corne Noire"
      type: "monsterPart"
      feminine: true
      guaranteed: false
      requirement: 0
      salvage:
        bone: 5
    boneCharm:
      name:
        en: "Bone Charm"
        fr: "Grigri d'Os"
      type: "necklace"
      feminine: false
      guaranteed: false
      requirement: 0
      salvage:
        bone: 1
    bronzeBreastplate:
      name:
        en: "Bronze Breastplate"
        fr: "Plastron de Bronze"
      type: "breastplate"
      feminine: false
      guaranteed: false
      requirement: 30
      salvage:
        iron: 2
    chainHauberk:
      name:
        en: "Chain Hauberk"
        fr: "Haubert"
      type: "armour"
      feminine: false
      guaranteed: false
      requirement: 50
      salvage:
        iron: 3
    coalLump:
      name:
        en: "Lump of Coal"
        fr: "Morceau de Charbon"
      type: "ore"
      feminine: false
      guaranteed: false
      requirement: 0
      salvage:
        coal: 1
    compositeBow:
      name:
        en: "Composite Bow"
        fr: "Arc Composite"
      type: "bow"
      feminine: false
      guaranteed: false
      requirement: 70
      salvage:
        bone: 3
    copperRing:
      name:
        en: "Copper Ring"
        fr: "Anneau de Cuivre"
      type: "ring"
      feminine: false
      guaranteed: false
      requirement: 0
      salvage:
        iron: 1
    dagger:
      name:
        en: "Dagger"
        fr: "Dague"
      type: "weapon"
      feminine: true
      guaranteed: false
      requirement: 5
      salvage:
        iron: 1
    dawnAmulet:
      name:
        en: "Dawn Amulet"
        fr: "Amulette de l'Aube"
      type: "necklace"
      feminine: true
      rarity: "unique"
      guaranteed: true
      requirement: 0
      salvage:
        runeDust: 5
    ectoplasm:
      name:
        en: "Ectoplasm"
        fr: "Ectoplasme"
      type: "monsterPart"
      feminine: false
      guaranteed: false
      requirement: 0
      salvage:
        runeDust: 1
    emberBrand:
      name:
        en: "Ember Brand"
        fr: "Lame de Braise"
      type: "weapon"
      feminine: true
      rarity: "unique"
      guaranteed: true
      requirement: 90
      salvage:
        mithril: 3
    greatSword:
      name:
        en: "Great Sword"
        fr: "Espadon"
      type: "weapon"
      feminine: false
      guaranteed: false
      requirement: 100
      salvage:
        iron: 4
    halberd:
      name:
        en: "Halberd"
        fr: "Hallebarde"
      type: "weapon"
      feminine: true
      guaranteed: false
      requirement: 90
      salvage:
        iron: 3
    huntingBow:
      name:
        en: "Hunting Bow"
        fr: "Arc de Chasse"
      type: "bow"
      feminine: false
      guaranteed: false
      requirement: 25
      salvage:
        leather: 1
    ironBreastplate:
      name:
        en: "Iron Breastplate"
        fr: "Plastron de Fer"
      type: "breastplate"
      feminine: false
      guaranteed: false
      requirement: 55
      salvage:
        iron: 3
    ironHelm:
      name:
        en: "Iron Helm"
        fr: "Heaume de Fer"
      type: "armour"
      feminine: false
      guaranteed: false
      requirement: 45
      salvage:
        iron: 2
    ironOre:
      name:
        en: "Iron Ore"
        fr: "Minerai de Fer"
      type: "ore"
      feminine: false
      guaranteed: false
      requirement: 0
      salvage:
        iron: 1
    kingsOath:
      name:
        en: "King's Oath"
        fr: "Serment du Roi"
      type: "weapon"
      feminine: false
      rarity: "legendary"
      guaranteed: true
      requirement: 120
      salvage:
        mithril: 10
    largeHealthPotion:
      name:
        en: "Large Health Potion"
        fr: "Grande Potion de Vie"
      type: "largePotion"
      feminine: true
      guaranteed: false
      requirement: 0
    largeManaPotion:
      name:
        en: "Large Mana Potion"
        fr: "Grande Potion de Mana"
      type: "largePotion"
      feminine: true
      guaranteed: false
      requirement: 0
    largeStaminaPotion:
      name:
        en: "Large Stamina Potion"
        fr: "Grande Potion d'Endurance"
      type: "largePotion"
      feminine: true
      guaranteed: false
      requirement: 0
    leatherCap:
      name:
        en: "Leather Cap"
        fr: "Coiffe de Cuir"
      type: "armour"
      feminine: true
      guaranteed: false
      requirement: 5
      salvage:
        leather: 1
    leatherJerkin:
      name:
        en: "Leather Jerkin"
        fr: "Gilet de Cuir"
      type: "armour"
      feminine: false
      guaranteed: false
      requirement: 15
      salvage:
        leather: 2
    lichSignet:
      name:
        en: "Lich's Signet"
        fr: "Sceau de la Liche"
      type: "ring"
      feminine: false
      rarity: "unique"
      guaranteed: true
      requirement: 0
      salvage:
        runeDust: 5
    longBow:
      name:
        en: "Long Bow"
        fr: "Arc Long"
      type: "bow"
      feminine: false
      guaranteed: false
      requirement: 45
      salvage:
        leather: 2
    longSword:
      name:
        en: "Long Sword"
        fr: "Épée Longue"
      type: "weapon"
      feminine: true
      guaranteed: false
      requirement: 40
      salvage:
        iron: 2
    mace:
      name:
        en: "Mace"
        fr: "Masse"
      type: "weapon"
      feminine: true
      guaranteed: false
      requirement: 25
      salvage:
        iron: 1
    mithrilOre:
      name:
        en: "Mithril Ore"
        fr: "Minerai de Mithril"
      type: "ore"
      feminine: false
      guaranteed: false
      requirement: 0
      salvage:
        mithril: 1
    mossyTablet:
      name:
        en: "Mossy Tablet"
        fr: "Tablette Moussue"
      type: "ancientStone"
      feminine: true
      guaranteed: false
      requirement: 0
      salvage:
        runeDust: 1
    oldBone:
      name:
        en: "Old Bone"
        fr: "Vieil Os"
      type: "monsterPart"
      feminine: false
      guaranteed: false
      requirement: 0
      salvage:
        bone: 1
    paddedTunic:
      name:
        en: "Padded Tunic"
        fr: "Tunique Matelassée"
      type: "armour"
      feminine: true
      guaranteed: false
      requirement: 0
      salvage:
        leather: 1
    plateLeggings:
      name:
        en: "Plate Leggings"
        fr: "Jambières de Plates"
      type: "armour"
      feminine: true
      guaranteed: false
      requirement: 85
      salvage:
        iron: 3
    rapier:
      name:
        en: "Rapier"
        fr: "Rapière"
      type: "weapon"
      feminine: true
      guaranteed: false
      requirement: 35
      salvage:
        iron: 2
    ratPelt:
      name:
        en: "Rat Pelt"
        fr: "Peau de Rat"
      type: "monsterPart"
      feminine: true
      guaranteed: false
      requirement: 0
      salvage:
        leather: 1
    rubyRing:
      name:
        en: "Ruby Ring"
        fr: "Bague de Rubis"
      type: "ring"
      feminine: true
      guaranteed: false
      requirement: 0
      salvage:
        silver: 2
    runeStone:
      name:
        en: "Rune Stone"
        fr: "Pierre Runique"
      type: "ancientStone"
      feminine: true
      guaranteed: false
      requirement: 0
      salvage:
        runeDust: 3
    sabre:
      name:
        en: "Sabre"
        fr: "Sabre"
      type: "weapon"
      feminine: false
      guaranteed: false
      requirement: 45
      salvage:
        iron: 2
    sapphireTorc:
      name:
        en: "Sapphire Torc"
        fr: "Torque de Saphir"
      type: "necklace"
      feminine: false
      guaranteed: false
      requirement: 0
      salvage:
        silver: 2
    shortBow:
      name:
        en: "Short Bow"
        fr: "Arc Court"
      type: "bow"
      feminine: false
      guaranteed: false
      requirement: 10
      salvage:
        leather: 1
    shortSword:
      name:
        en: "Short Sword"
        fr: "Épée Courte"
      type: "weapon"
      feminine: true
      guaranteed: false
      requirement: 15
      salvage:
        iron: 1
    silverOre:
      name:
        en: "Silver Ore"
        fr: "Minerai d'Argent"
      type: "ore"
      feminine: false
      guaranteed: false
      requirement: 0
      salvage:
        silver: 1
    silverRing:
      name:
        en: "Silver Ring"
        fr: "Anneau d'Argent"
      type: "ring"
      feminine: false
      guaranteed: false
      requirement: 0
      salvage:
        silver: 1
    slimeJelly:
      name:
        en: "Slime Jelly"
        fr: "Gelée Visqueuse"
      type: "monsterPart"
      feminine: true
      guaranteed: false
      requirement: 0
    smallHealthPotion:
      name:
        en: "Small Health Potion"
        fr: "Petite Potion de Vie"
      type: "smallPotion"
      feminine: true
      guaranteed: false
      requirement: 0
    smallManaPotion:
      name:
        en: "Small Mana Potion"
        fr: "Petite Potion de Mana"
      type: "smallPotion"
      feminine: true
      guaranteed: false
      requirement: 0
    smallStaminaPotion:
      name:
        en: "Small Stamina Potion"
        fr: "Petite Potion d'Endurance"
      type: "smallPotion"
      feminine: true
      guaranteed: false
      requirement: 0
    starStone:
      name:
        en: "Star Stone"
        fr: "Pierre d'Étoile"
      type: "ancientStone"
      feminine: true
      guaranteed: true
      requirement: 0
      salvage:
        runeDust: 10
    steelCuirass:
      name:
        en: "Steel Cuirass"
        fr: "Cuirasse d'Acier"
      type: "breastplate"
      feminine: true
      guaranteed: false
      requirement: 85
      salvage:
        iron: 4
    stoneHeart:
      name:
        en: "Stone Heart"
        fr: "Cœur de Pierre"
      type: "monsterPart"
      feminine: false
      guaranteed: false
      requirement: 0
      salvage:
        runeDust: 1
    stormCaller:
      name:
        en: "Storm Caller"
        fr: "Appel de l'Orage"
      type: "bow"
      feminine: false
      rarity: "unique"
      guaranteed: true
      requirement: 90
      salvage:
        mithril: 3
    thickHide:
      name:
        en: "Thick Hide"
        fr: "Cuir Épais"
      type: "monsterPart"
      feminine: false
      guaranteed: false
      requirement: 0
      salvage:
        leather: 4
    titanCuirass:
      name:
        en: "Titan's Cuirass"
        fr: "Cuirasse du Titan"
      type: "breastplate"
      feminine: true
      rarity: "legendary"
      guaranteed: true
      requirement: 130
      salvage:
        mithril: 10
    towerShield:
      name:
        en: "Tower Shield"
        fr: "Pavois"
      type: "armour"
      feminine: false
      guaranteed: false
      requirement: 80
      salvage:
        iron: 4
    tusk:
      name:
        en: "Tusk"
        fr: "Défense"
      type: "monsterPart"
      feminine: true
      guaranteed: false
      requirement: 0
      salvage:
        bone: 2
    venomSac:
      name:
        en: "Venom Sac"
        fr: "Poche de Venin"
      type: "monsterPart"
      feminine: true
      guaranteed: false
      requirement: 0
    warHammer:
      name:
        en: "War Hammer"
        fr: "Marteau de Guerre"
      type: "weapon"
      feminine: false
      guaranteed: false
      requirement: 80
      salvage:
        iron: 3
    wolfPelt:
      name:
        en: "Wolf Pelt"
        fr: "Peau de Loup"
      type: "monsterPart"
      feminine: true
      guaranteed: false
      requirement: 0
      salvage:
        leather: 2
    woodenShield:
      name:
        en: "Wooden Shield"
        fr: "Bouclier de Bois"
      type: "armour"
      feminine: false
      guaranteed: false
      requirement: 10
      salvage:
        coal: 1
  tiers:
    "1":
      lowestRoll: 1
      highestRoll: 4
    "10":
      lowestRoll: 6
      highestRoll: 13
    "2":
      lowestRoll: 1
      highestRoll: 5
    "3":
      lowestRoll: 2
      highestRoll: 6
    "4":
      lowestRoll: 2
      highestRoll: 7
    "5":
      lowestRoll: 3
      highestRoll: 8
    "6":
      lowestRoll: 3
      highestRoll: 9
    "7":
      lowestRoll: 4
      highestRoll: 10
    "8":
      lowestRoll: 4
      highestRoll: 11
    "9":
      lowestRoll: 5
      highestRoll: 12
  tables:
    boar:
      pick: "each"
      entries:
        gear:
          table: "soldierGear"
          chancePercent: 14
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 8
          min: 1
        part:
          item: "tusk"
          chancePercent: 35
          min: 1
          max: 2
        smallPotion:
          table: "smallPotions"
          chancePercent: 20
          min: 1
    championGear:
      pick: "one"
      entries:
        battleAxe:
          item: "battleAxe"
          weight: 14
          min: 1
        compositeBow:
          item: "compositeBow"
          weight: 14
          min: 1
        greatSword:
          item: "greatSword"
          weight: 12
          min: 1
        halberd:
          item: "halberd"
          weight: 12
          min: 1
        plateLeggings:
          item: "plateLeggings"
          weight: 12
          min: 1
        rubyRing:
          item: "rubyRing"
          weight: 5
          min: 1
        sapphireTorc:
          item: "sapphireTorc"
          weight: 5
          min: 1
        steelCuirass:
          item: "steelCuirass"
          weight: 14
          min: 1
        towerShield:
          item: "towerShield"
          weight: 12
          min: 1
    cyclops:
      pick: "each"
      entries:
        gear:
          table: "veteranGear"
          chancePercent: 20
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 14
          min: 1
        ores:
          table: "ores"
          chancePercent: 25
          min: 1
          max: 3
        part:
          item: "thickHide"
          chancePercent: 35
          min: 1
          max: 3
        unique:
          table: "uniques"
          chancePercent: 0.05
          min: 1
    dummy:
      pick: "each"
      entries:
        e100:
          item: "tusk"
          chancePercent: 100
          min: 1
        e101:
          item: "copperRing"
          chancePercent: 100
          min: 1
          guaranteed: true
    ettin:
      pick: "each"
      entries:
        gear:
          table: "championGear"
          chancePercent: 40
          min: 1
          max: 2
        largePotion:
          table: "largePotions"
          chancePercent: 20
          min: 1
        legend:
          table: "legends"
          chancePercent: 0.05
          min: 1
        ores:
          table: "ores"
          chancePercent: 25
          min: 1
          max: 3
        part:
          item: "thickHide"
          chancePercent: 35
          min: 1
          max: 4
        unique:
          table: "uniques"
          chancePercent: 0.5
          min: 1
    gargoyle:
      pick: "each"
      entries:
        gear:
          table: "championGear"
          chancePercent: 24
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 18
          min: 1
        part:
          item: "stoneHeart"
          chancePercent: 35
          min: 1
          max: 4
        stones:
          table: "stones"
          chancePercent: 9
          min: 1
        unique:
          table: "uniques"
          chancePercent: 0.2
          min: 1
    giantRat:
      pick: "each"
      entries:
        gear:
          table: "noviceGear"
          chancePercent: 8
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 2
          min: 1
        part:
          item: "ratPelt"
          chancePercent: 35
          min: 1
        smallPotion:
          table: "smallPotions"
          chancePercent: 20
          min: 1
    giantSpider:
      pick: "each"
      entries:
        gear:
          table: "soldierGear"
          chancePercent: 16
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 10
          min: 1
        part:
          item: "venomSac"
          chancePercent: 35
          min: 1
          max: 2
        smallPotion:
          table: "smallPotions"
          chancePercent: 20
          min: 1
    goblin:
      pick: "each"
      entries:
        gear:
          table: "noviceGear"
          chancePercent: 10
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 4
          min: 1
        ores:
          table: "ores"
          chancePercent: 25
          min: 1
          max: 3
        part:
          item: "oldBone"
          chancePercent: 35
          min: 1
        smallPotion:
          table: "smallPotions"
          chancePercent: 20
          min: 1
    largePotions:
      pick: "one"
      entries:
        largeHealthPotion:
          item: "largeHealthPotion"
          weight: 50
          min: 1
        largeManaPotion:
          item: "largeManaPotion"
          weight: 30
          min: 1
        largeStaminaPotion:
          item: "largeStaminaPotion"
          weight: 20
          min: 1
    legends:
      pick: "one"
      entries:
        kingsOath:
          item: "kingsOath"
          weight: 1
          min: 1
        titanCuirass:
          item: "titanCuirass"
          weight: 1
          min: 1
    lich:
      pick: "each"
      entries:
        gear:
          table: "veteranGear"
          chancePercent: 22
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 16
          min: 1
        part:
          item: "ectoplasm"
          chancePercent: 35
          min: 1
          max: 3
        stones:
          table: "stones"
          chancePercent: 8
          min: 1
        unique:
          table: "uniques"
          chancePercent: 0.1
          min: 1
    minotaur:
      pick: "each"
      entries:
        gear:
          table: "championGear"
          chancePercent: 24
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 18
          min: 1
        part:
          item: "blackHorn"
          chancePercent: 35
          min: 1
          max: 4
        unique:
          table: "uniques"
          chancePercent: 0.2
          min: 1
    noviceGear:
      pick: "one"
      entries:
        boneCharm:
          item: "boneCharm"
          weight: 5
          min: 1
        copperRing:
          item: "copperRing"
          weight: 5
          min: 1
        dagger:
          item: "dagger"
          weight: 16
          min: 1
        leatherCap:
          item: "leatherCap"
          weight: 12
          min: 1
        mace:
          item: "mace"
          weight: 10
          min: 1
        paddedTunic:
          item: "paddedTunic"
          weight: 14
          min: 1
        shortBow:
          item: "shortBow"
          weight: 12
          min: 1
        shortSword:
          item: "shortSword"
          weight: 14
          min: 1
        woodenShield:
          item: "woodenShield"
          weight: 12
          min: 1
    ogre:
      pick: "each"
      entries:
        gear:
          table: "veteranGear"
          chancePercent: 22
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 16
          min: 1
        part:
          item: "thickHide"
          chancePercent: 35
          min: 1
          max: 3
        unique:
          table: "uniques"
          chancePercent: 0.1
          min: 1
    orc:
      pick: "each"
      entries:
        gear:
          table: "soldierGear"
          chancePercent: 14
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 8
          min: 1
        ores:
          table: "ores"
          chancePercent: 25
          min: 1
          max: 3
        part:
          item: "tusk"
          chancePercent: 35
          min: 1
          max: 2
        smallPotion:
          table: "smallPotions"
          chancePercent: 20
          min: 1
    ores:
      pick: "one"
      entries:
        coalLump:
          item: "coalLump"
          weight: 40
          min: 1
        ironOre:
          item: "ironOre"
          weight: 45
          min: 1
        mithrilOre:
          item: "mithrilOre"
          weight: 3
          min: 1
        silverOre:
          item: "silverOre"
          weight: 12
          min: 1
    scorpion:
      pick: "each"
      entries:
        gear:
          table: "soldierGear"
          chancePercent: 12
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 6
          min: 1
        part:
          item: "venomSac"
          chancePercent: 35
          min: 1
          max: 2
        smallPotion:
          table: "smallPotions"
          chancePercent: 20
          min: 1
    skeleton:
      pick: "each"
      entries:
        gear:
          table: "soldierGear"
          chancePercent: 12
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 6
          min: 1
        part:
          item: "oldBone"
          chancePercent: 35
          min: 1
          max: 2
        smallPotion:
          table: "smallPotions"
          chancePercent: 20
          min: 1
        stones:
          table: "stones"
          chancePercent: 3
          min: 1
    slime:
      pick: "each"
      entries:
        gear:
          table: "noviceGear"
          chancePercent: 8
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 2
          min: 1
        part:
          item: "slimeJelly"
          chancePercent: 35
          min: 1
        smallPotion:
          table: "smallPotions"
          chancePercent: 20
          min: 1
    smallPotions:
      pick: "one"
      entries:
        smallHealthPotion:
          item: "smallHealthPotion"
          weight: 50
          min: 1
        smallManaPotion:
          item: "smallManaPotion"
          weight: 30
          min: 1
        smallStaminaPotion:
          item: "smallStaminaPotion"
          weight: 20
          min: 1
    soldierGear:
      pick: "one"
      entries:
        amberPendant:
          item: "amberPendant"
          weight: 5
          min: 1
        bronzeBreastplate:
          item: "bronzeBreastplate"
          weight: 10
          min: 1
        huntingBow:
          item: "huntingBow"
          weight: 10
          min: 1
        ironHelm:
          item: "ironHelm"
          weight: 14
          min: 1
        leatherJerkin:
          item: "leatherJerkin"
          weight: 14
          min: 1
        longBow:
          item: "longBow"
          weight: 8
          min: 1
        longSword:
          item: "longSword"
          weight: 16
          min: 1
        rapier:
          item: "rapier"
          weight: 8
          min: 1
        sabre:
          item: "sabre"
          weight: 10
          min: 1
        silverRing:
          item: "silverRing"
          weight: 5
          min: 1
    stoneGolem:
      pick: "each"
      entries:
        gear:
          table: "soldierGear"
          chancePercent: 16
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 10
          min: 1
        ores:
          table: "ores"
          chancePercent: 25
          min: 1
          max: 3
        part:
          item: "stoneHeart"
          chancePercent: 35
          min: 1
          max: 2
        smallPotion:
          table: "smallPotions"
          chancePercent: 20
          min: 1
    stones:
      pick: "one"
      entries:
        mossyTablet:
          item: "mossyTablet"
          weight: 70
          min: 1
        runeStone:
          item: "runeStone"
          weight: 27
          min: 1
        starStone:
          item: "starStone"
          weight: 3
          min: 1
    troll:
      pick: "each"
      entries:
        gear:
          table: "veteranGear"
          chancePercent: 18
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 12
          min: 1
        part:
          item: "thickHide"
          chancePercent: 35
          min: 1
          max: 3
        smallPotion:
          table: "smallPotions"
          chancePercent: 20
          min: 1
    uniques:
      pick: "one"
      entries:
        dawnAmulet:
          item: "dawnAmulet"
          weight: 1
          min: 1
        emberBrand:
          item: "emberBrand"
          weight: 1
          min: 1
        lichSignet:
          item: "lichSignet"
          weight: 1
          min: 1
        stormCaller:
          item: "stormCaller"
          weight: 1
          min: 1
    veteranGear:
      pick: "one"
      entries:
        amberPendant:
          item: "amberPendant"
          weight: 4
          min: 1
        battleAxe:
          item: "battleAxe"
          weight: 16
          min: 1
        chainHauberk:
          item: "chainHauberk"
          weight: 14
          min: 1
        ironBreastplate:
          item: "ironBreastplate"
          weight: 14
          min: 1
        longBow:
          item: "longBow"
          weight: 14
          min: 1
        longSword:
          item: "longSword"
          weight: 12
          min: 1
        silverRing:
          item: "silverRing"
          weight: 4
          min: 1
        towerShield:
          item: "towerShield"
          weight: 10
          min: 1
        warHammer:
          item: "warHammer"
          weight: 12
          min: 1
    werewolf:
      pick: "each"
      entries:
        gear:
          table: "veteranGear"
          chancePercent: 20
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 14
          min: 1
        part:
          item: "wolfPelt"
          chancePercent: 35
          min: 1
          max: 3
        unique:
          table: "uniques"
          chancePercent: 0.05
          min: 1
    wolf:
      pick: "each"
      entries:
        gear:
          table: "noviceGear"
          chancePercent: 10
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 4
          min: 1
        part:
          item: "wolfPelt"
          chancePercent: 35
          min: 1
        smallPotion:
          table: "smallPotions"
          chancePercent: 20
          min: 1
    wraith:
      pick: "each"
      entries:
        gear:
          table: "veteranGear"
          chancePercent: 18
          min: 1
        largePotion:
          table: "largePotions"
          chancePercent: 12
          min: 1
        part:
          item: "ectoplasm"
          chancePercent: 35
          min: 1
          max: 3
        smallPotion:
          table: "smallPotions"
          chancePercent: 20
          min: 1
        stones:
          table: "stones"
          chancePercent: 6
          min: 1
    wyvern:
      pick: "each"
      entries:
        gear:
          table: "championGear"
          chancePercent: 40
          min: 1
          max: 2
        largePotion:
          table: "largePotions"
          chancePercent: 20
          min: 1
        legend:
          table: "legends"
          chancePercent: 0.05
          min: 1
        part:
          item: "blackHorn"
          chancePercent: 35
          min: 1
          max: 4
        stones:
          table: "stones"
          chancePercent: 10
          min: 1
        unique:
          table: "uniques"
          chancePercent: 0.5
          min: 1
  monsters:
    boar:
      name:
        en: "Dire Boar"
        fr: "Sanglier Sinistre"
      tier: 4
      minGold: 32
      maxGold: 98
      table: "boar"
    cyclops:
      name:
        en: "Cyclops"
        fr: "Cyclope"
      tier: 7
      minGold: 98
      maxGold: 296
      table: "cyclops"
    dummy:
      name:
        en: "Dummy"
        fr: "Mannequin"
      tier: 1
      minGold: 0
      maxGold: 0
      table: "dummy"
    ettin:
      name:
        en: "Ettin"
        fr: "Ettin"
      tier: 10
      minGold: 200
      maxGold: 602
      table: "ettin"
    gargoyle:
      name:
        en: "Gargoyle"
        fr: "Gargouille"
      tier: 9
      minGold: 162
      maxGold: 488
      table: "gargoyle"
    giantRat:
      name:
        en: "Giant Rat"
        fr: "Rat Géant"
      tier: 1
      minGold: 2
      maxGold: 8
      table: "giantRat"
    giantSpider:
      name:
        en: "Giant Spider"
        fr: "Araignée Géante"
      tier: 5
      minGold: 50
      maxGold: 152
      table: "giantSpider"
    goblin:
      name:
        en: "Goblin"
        fr: "Gobelin"
      tier: 2
      minGold: 8
      maxGold: 26
      table: "goblin"
    lich:
      name:
        en: "Lich"
        fr: "Liche"
      tier: 8
      minGold: 128
      maxGold: 386
      table: "lich"
    minotaur:
      name:
        en: "Minotaur"
        fr: "Minotaure"
      tier: 9
      minGold: 162
      maxGold: 488
      table: "minotaur"
    ogre:
      name:
        en: "Ogre"
        fr: "Ogre"
      tier: 8
      minGold: 128
      maxGold: 386
      table: "ogre"
    orc:
      name:
        en: "Orc"
        fr: "Orque"
      tier: 4
      minGold: 32
      maxGold: 98
      table: "orc"
    scorpion:
      name:
        en: "Scorpion"
        fr: "Scorpion"
      tier: 3
      minGold: 18
      maxGold: 56
      table: "scorpion"
    skeleton:
      name:
        en: "Skeleton"
        fr: "Squelette"
      tier: 3
      minGold: 18
      maxGold: 56
      table: "skeleton"
    slime:
      name:
        en: "Slime"
        fr: "Gluant"
      tier: 1
      minGold: 2
      maxGold: 8
      table: "slime"
    stoneGolem:
      name:
        en: "Stone Golem"
        fr: "Golem de Pierre"
      tier: 5
      minGold: 50
      maxGold: 152
      table: "stoneGolem"
    troll:
      name:
        en: "Troll"
        fr: "Troll"
      tier: 6
      minGold: 72
      maxGold: 218
      table: "troll"
    werewolf:
      name:
        en: "Werewolf"
        fr: "Loup-Garou"
      tier: 7
      minGold: 98
      maxGold: 296
      table: "werewolf"
    wolf:
      name:
        en: "Wolf"
        fr: "Loup"
      tier: 2
      minGold: 8
      maxGold: 26
      table: "wolf"
    wraith:
      name:
        en: "Wraith"
        fr: "Spectre"
      tier: 6
      minGold: 72
      maxGold: 218
      table: "wraith"
    wyvern:
      name:
        en: "Wyvern"
        fr: "Vouivre"
      tier: 10
      minGold: 200
      maxGold: 602
      table: "wyvern"
bounties:
  ticksPerSecond: 5
  startingTreasury: 1500
  deadlineMinutes:
  - 1
  - 3
  - 5
  pointerRadius: 3
  types:
    explore:
      defaultReward: 200
      danger: 0.2
      fame: 0.3
      xp: 15
    kill:
      defaultReward: 200
      danger: 0.8
      fame: 0.9
      xp: 30
    defend:
      defaultReward: 200
      danger: 0.5
      fame: 0.6
      xp: 25
    rescue:
      defaultReward: 200
      danger: 0.5
      fame: 0.6
      xp: 25
    warning:
      fee: 50
      radius: 25
      belowLevel: 8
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
    raises:
    - 100
    - 500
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
      huge:
        fromSide: 17
        heroes: 5
      large:
        fromSide: 14
        heroes: 4
      medium:
        fromSide: 12
        heroes: 3
      small:
        fromSide: 1
        heroes: 2
    extraPlaces: 1
