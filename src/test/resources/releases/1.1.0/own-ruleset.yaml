progression:
  lookups:
    bonus:
      "1": 100
      "5": 140
  tracks:
    hero:
      maxLevel: 50
      step: "100 * level"
      rewards:
        "2":
          gold: 500
  awards:
    hunting:
      track: "hero"
      onKill: true
      steps:
      - name: "amount"
        formula: "monster.xp * lookup(\"bonus\", level) / 100"
    quest:
      track: "hero"
      inputs:
        difficulty: 1
      steps:
      - name: "amount"
        formula: "5 * difficulty^2"
loot:
  rarities:
    mythic:
      name:
        en: "Mythic"
      colour: "#ff00aa"
      rank: 9
  currencies:
    gems:
      name:
        en: "Gems"
        de: "Edelsteine"
  items:
    arrow:
      name:
        en: "Arrow"
      stack: 999
      aliases:
      - "dart"
    comet:
      name:
        en: "Comet"
      rarity: "mythic"
      tradeable: false
    sword:
      name:
        en: "Sword"
      equipment: true
  tables:
    ogre:
      pick: "each"
      published: true
      entries:
        comet:
          item: "comet"
          chance: "1/1000000000000"
          pity:
            certainAt: 4
          otherwise: "rubble"
        gems:
          currency: "gems"
          chance: "1/1"
          scale: "partySize >= 1"
    rubble:
      pick: "one"
      entries:
        dart:
          item: "arrow"
          weight: 1
          min: 20
  monsters:
    ogre:
      name:
        en: "Ogre"
      minGold: 10
      table: "ogre"
      values:
        xp: 80
  offers:
    darts:
      cost:
        currencies:
          gems: 1
      reward:
        items:
          arrow: 100
      forPlayers: true
    starterPack:
      reward:
        gold: 5
        table: "rubble"
      limit:
        count: 1
        per: "ever"
