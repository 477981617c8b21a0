# The loot section of a ruleset. The manual's page on loot gives each field's rule.
components:
  schemas:
    LootSection:
      type: object
      description: >-
        Write only what the game has. A table that is left out is empty, and the manual's page on loot gives the value
        of each setting that is left out.
      properties:
        bagSlots: {$ref: 'items.yaml#/components/schemas/Slots'}
        lootListCapacity: {type: integer, format: int32, minimum: 0, maximum: 10000}
        lootListPageRows: {type: integer, format: int32, minimum: 1, maximum: 1000}
        voteSeconds: {type: integer, format: int32, minimum: 1, maximum: 86400}
        groundSeconds: {type: integer, format: int32, minimum: 1, maximum: 31536000}
        rollWeights:
          type: array
          description: The weight of a band's lowest roll, of the next, and so on. Their number is the top roll.
          minItems: 1
          maxItems: 100
          items: {type: integer, format: int32, minimum: 1, maximum: 1000000000}
        shardsByRoll:
          type: array
          description: What dismantling gives for an attribute at roll 1, 2, and so on.
          maxItems: 100
          items: {$ref: '#/components/schemas/LootCount'}
        enchantCostByRoll:
          type: array
          description: The shards that raise an attribute from roll 1, 2, and so on.
          maxItems: 99
          items: {$ref: '#/components/schemas/LootCount'}
        naming: {$ref: '#/components/schemas/LootNaming'}
        rarities: {$ref: '#/components/schemas/LootRarities'}
        currencies:
          type: object
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootCurrency'}
        qualities:
          type: object
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootQuality'}
        properties:
          type: object
          maxProperties: 1000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootProperty'}
        prefixes:
          type: object
          maxProperties: 1000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootAttribute'}
        stats:
          type: object
          maxProperties: 1000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootAttribute'}
        pools:
          type: object
          maxProperties: 1000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootPool'}
        materials:
          type: object
          maxProperties: 1000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootMaterial'}
        types:
          type: object
          maxProperties: 1000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootItemType'}
        items:
          type: object
          maxProperties: 50000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootItem'}
        tiers:
          type: object
          maxProperties: 1000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootTier'}
        tables:
          type: object
          description: They may have 250,000 entries in all.
          maxProperties: 20000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootTable'}
        monsters:
          type: object
          maxProperties: 20000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootMonster'}
        offers:
          type: object
          maxProperties: 10000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootOffer'}
    LootOffer:
      type: object
      description: A shop's line, a recipe, a chest or a gift. A player's token may buy one that is `forPlayers`.
      properties:
        name: {$ref: '#/components/schemas/LootWords'}
        cost: {$ref: '#/components/schemas/LootOfferCost'}
        reward: {$ref: '#/components/schemas/LootOfferReward'}
        limit: {$ref: '#/components/schemas/LootOfferLimit'}
        forPlayers: {type: boolean}
    LootOfferCost:
      type: object
      x-only-holds-fields: true
      properties:
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies:
          type: object
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
        materials:
          type: object
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
        items:
          type: object
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootItemCount'}
    LootOfferReward:
      type: object
      x-only-holds-fields: true
      description: '`table` is drawn once for each time that the offer is taken.'
      properties:
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies:
          type: object
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
        materials:
          type: object
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
        items:
          type: object
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootItemCount'}
        table: {$ref: 'common.yaml#/components/schemas/Id'}
    LootOfferLimit:
      type: object
      description: How often one character may take it. A day begins at `resetHour` UTC, which is 0 unless given, and a week on Monday at that hour.
      required: [count, per]
      properties:
        count: {$ref: '#/components/schemas/LootCount'}
        per: {type: string, enum: [day, week, ever]}
        resetHour: {type: integer, format: int32, minimum: 0, maximum: 23}
    LootItemCount:
      type: integer
      format: int32
      minimum: 1
      maximum: 10000000
    LootCount:
      type: integer
      format: int32
      minimum: 0
      maximum: 2147483647
    LootWeight:
      type: number
      description: A share of a draw, above 0, with six decimals at most.
      minimum: 0
      maximum: 1000000
    LootText:
      type: string
      minLength: 1
      maxLength: 100
    LootWords:
      type: object
      description: >-
        A name in any languages, by BCP 47 tag, such as `de` or `pt-BR`. One is enough. `frFeminine` is the French form
        that goes with a feminine base, where that differs.
      minProperties: 1
      maxProperties: 50
      x-keys: {$ref: '#/components/schemas/LootLanguage'}
      x-other-fields: {$ref: '#/components/schemas/LootText'}
      properties:
        en: {$ref: '#/components/schemas/LootText'}
        fr: {$ref: '#/components/schemas/LootText'}
        frFeminine: {$ref: '#/components/schemas/LootText'}
    LootLanguage:
      type: string
      minLength: 2
      maxLength: 35
      pattern: '^(frFeminine|[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,4})$'
      x-expected: must be a language tag, such as de or pt-BR
      x-expected-fr: doit être un code de langue, comme de ou pt-BR
    LootNaming:
      type: object
      description: By language tag. A language that has no row goes by English.
      maxProperties: 50
      x-keys: {$ref: '#/components/schemas/LootLanguage'}
      x-other-fields: {$ref: '#/components/schemas/LootNameStyle'}
      properties:
        en: {$ref: '#/components/schemas/LootNameStyle'}
        fr: {$ref: '#/components/schemas/LootNameStyle'}
    LootNameStyle:
      type: object
      description: >-
        `link` goes before a prefix, and `elidedLink` in its place when the prefix starts with one of the letters in
        `elideBefore`. Each includes its own space, if it has one.
      required: [order, link]
      properties:
        order:
          type: array
          minItems: 5
          maxItems: 5
          uniqueItems: true
          items: {type: string, enum: [base, quality, property, prefix, upgrade]}
        link: {type: string, maxLength: 20}
        elidedLink: {type: string, maxLength: 20, default: ''}
        elideBefore: {type: string, maxLength: 100, default: ''}
    LootRarities:
      type: object
      description: The six named here always exist. Any other key is a rarity of the game's own.
      maxProperties: 100
      x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
      x-other-fields: {$ref: '#/components/schemas/LootRarity'}
      properties:
        common: {$ref: '#/components/schemas/LootRarity'}
        magic: {$ref: '#/components/schemas/LootRarity'}
        rareMagic: {$ref: '#/components/schemas/LootRarity'}
        epicMagic: {$ref: '#/components/schemas/LootRarity'}
        unique: {$ref: '#/components/schemas/LootRarity'}
        legendary: {$ref: '#/components/schemas/LootRarity'}
    LootRarity:
      type: object
      required: [name]
      properties:
        name: {$ref: '#/components/schemas/LootWords'}
        colour: {$ref: '#/components/schemas/LootText'}
        rank:
          type: integer
          format: int32
          description: Higher is rarer. The six built-in rarities are 0 to 5 unless given, and any other needs one.
          minimum: -1000000
          maximum: 1000000
          x-since: 1.1.0
    LootCurrency:
      type: object
      description: A balance like gold, which needs no row.
      required: [name]
      properties:
        name: {$ref: '#/components/schemas/LootWords'}
        tradeable: {$ref: '#/components/schemas/LootTradeable'}
    LootTradeable:
      type: boolean
      description: If false, it never passes from one character to another. True unless given.
      x-implied: true
      x-since: 1.1.0
    LootForgeCost:
      type: object
      required: [gold, materials, seconds]
      properties:
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        materials:
          type: object
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootCount'}
        currencies:
          type: object
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
        seconds: {type: integer, format: int32, minimum: 0, maximum: 31536000}
    LootQuality:
      type: object
      description: The lowest `rank` is what drops, and is left out of names. Each of the others needs a `forge` cost.
      required: [name, rank]
      properties:
        name: {$ref: '#/components/schemas/LootWords'}
        rank: {type: integer, format: int32, minimum: 0, maximum: 1000}
        aliases:
          type: array
          maxItems: 20
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        damage: {type: integer, format: int32, minimum: 0, maximum: 1000000, default: 0}
        absorption: {type: integer, format: int32, minimum: 0, maximum: 1000000, default: 0}
        requirement: {type: integer, format: int32, minimum: 0, maximum: 1000000, default: 0}
        forge: {$ref: '#/components/schemas/LootForgeCost'}
    LootProperty:
      type: object
      required: [name, forge]
      properties:
        name: {$ref: '#/components/schemas/LootWords'}
        forge: {$ref: '#/components/schemas/LootForgeCost'}
    LootAttribute:
      type: object
      description: >-
        A prefix or a stat. It shows its roll times `step`, and is epic from `threshold` up. One with `damage` adds
        that instead, and has no roll, step or threshold. `strong` and `aspirated` (no elision) are for prefixes.
      required: [name]
      properties:
        name: {$ref: '#/components/schemas/LootWords'}
        step: {type: integer, format: int32, minimum: 1, maximum: 1000000}
        threshold: {type: integer, format: int32, minimum: 1, maximum: 100000000}
        damage: {type: integer, format: int32, minimum: 1, maximum: 1000000}
        strong: {type: boolean, default: false}
        aspirated: {type: boolean, default: false}
    LootPool:
      type: object
      description: What equipment rolls when it drops. An empty table means that it rolls none.
      required: [prefixes, stats]
      properties:
        prefixes:
          type: object
          maxProperties: 1000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootWeight'}
        stats:
          type: object
          maxProperties: 1000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootWeight'}
    LootMaterial:
      type: object
      required: [name]
      properties:
        name: {$ref: '#/components/schemas/LootWords'}
    LootItemType:
      type: object
      description: >-
        A type with a `pool` is equipment. Equipment with `qualityAdds` can be forged, and can take its `forgedProperties`.
        One with no `pickupCategory` always falls to the ground.
      properties:
        pool: {$ref: 'common.yaml#/components/schemas/Id'}
        pickupCategory: {$ref: 'common.yaml#/components/schemas/Id'}
        qualityAdds: {type: string, enum: [damage, absorption]}
        forgedProperties:
          type: array
          maxItems: 100
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        mined: {type: boolean, default: false}
    LootItem:
      type: object
      description: >-
        `salvage` is the materials that dismantling one gives. A `guaranteed` item is always contested. One with no
        `type` is picked up under the category `other`.
      required: [name]
      x-defaults-with: [type]
      properties:
        name: {$ref: '#/components/schemas/LootWords'}
        type: {$ref: 'common.yaml#/components/schemas/Id'}
        feminine: {type: boolean, default: false}
        rarity:
          type: string
          description: One of the six built-in rarities, or a key of `rarities`.
          minLength: 1
          maxLength: 64
          x-known: [common, magic, rareMagic, epicMagic, unique, legendary]
        guaranteed: {type: boolean, default: false}
        requirement: {type: integer, format: int32, minimum: 0, maximum: 1000000, default: 0}
        stack:
          type: integer
          format: int32
          description: How many units share a slot. 1 unless given.
          minimum: 1
          maximum: 2147483647
          x-since: 1.1.0
        equipment: {type: boolean, description: 'Each piece has its own id, as it does when its type has a pool.', x-since: 1.1.0}
        tradeable: {$ref: '#/components/schemas/LootTradeable'}
        aliases:
          type: array
          description: Its former keys. What is stored under one of them is this item.
          maxItems: 20
          items: {$ref: 'common.yaml#/components/schemas/Id'}
          x-since: 1.1.0
        data:
          type: object
          description: The game's own, up to 2 KiB as JSON. It is returned with the item, and never read.
          x-since: 1.1.0
        salvage:
          type: object
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootCount'}
    LootTier:
      type: object
      required: [lowestRoll, highestRoll]
      properties:
        lowestRoll: {type: integer, format: int32, minimum: 1, maximum: 100}
        highestRoll: {type: integer, format: int32, minimum: 1, maximum: 100}
    LootTable:
      type: object
      description: With `each`, every entry has its own `chance` or `chancePercent`. With `one`, one is drawn by `weight`.
      required: [pick, entries]
      properties:
        pick: {type: string, enum: [each, one]}
        published: {type: boolean, description: 'Anyone may read its odds, even if the ruleset is private.', x-since: 1.1.0}
        entries:
          type: object
          maxProperties: 10000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootTableEntry'}
    LootTableEntry:
      type: object
      description: >-
        Gives from `min` to `max` of an `item` or a `currency`, or that many draws of another `table`. `max` is `min`
        unless given. In a table that picks one, an entry with none of the three stands for nothing. `guaranteed` makes
        all the items that it gives contested. `scale` multiplies its chance or its weight, and may read `level`,
        `partySize` and `monster.*`.
      x-defaults-with: [chancePercent, weight]
      properties:
        item: {$ref: 'common.yaml#/components/schemas/Id'}
        table: {$ref: 'common.yaml#/components/schemas/Id'}
        currency: {type: string, description: '`gold`, or a key of `currencies`.', minLength: 1, maxLength: 64, x-since: 1.1.0}
        chance:
          type: string
          description: An exact fraction, such as `1/512`, with terms up to 10^12.
          minLength: 1
          maxLength: 27
          pattern: '^[0-9]{1,13}/[0-9]{1,13}$'
          x-expected: must be a fraction, such as 1/512, or 1/1 for always
          x-expected-fr: doit être une fraction, comme 1/512, ou 1/1 pour toujours
          x-since: 1.1.0
        chancePercent: {type: number, minimum: 0, maximum: 100, description: 'Above 0, with six decimals at most.'}
        weight: {$ref: '#/components/schemas/LootWeight'}
        min: {type: integer, format: int32, minimum: 0, maximum: 2147483647, default: 1}
        max: {type: integer, format: int32, minimum: 0, maximum: 2147483647}
        guaranteed: {type: boolean}
        scale: {$ref: 'progression-rules.yaml#/components/schemas/FormulaText'}
        pity: {$ref: '#/components/schemas/LootPity'}
        otherwise: {type: string, description: A table to draw when the entry does not drop., minLength: 1, maxLength: 64, x-since: 1.1.0}
    LootPity:
      type: object
      description: >-
        From try `from` since the entry last dropped, each try adds `add` to its chance, and try `certainAt` is certain.
        Entries with the same `counter` share one count. It is `table/entry` unless given.
      properties:
        from: {type: integer, format: int32, minimum: 1, maximum: 1000000000, x-since: 1.1.0}
        add:
          type: string
          description: An exact fraction, as a `chance` is.
          minLength: 1
          maxLength: 27
          pattern: '^[0-9]{1,13}/[0-9]{1,13}$'
          x-expected: must be a fraction, such as 6/100
          x-expected-fr: doit être une fraction, comme 6/100
          x-since: 1.1.0
        certainAt: {type: integer, format: int32, minimum: 1, maximum: 1000000000, x-since: 1.1.0}
        counter: {$ref: '#/components/schemas/LootCounterName'}
    LootCounterName:
      type: string
      minLength: 1
      maxLength: 129
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-expected: must hold no control character
      x-expected-fr: ne doit contenir aucun caractère de contrôle
      x-since: 1.1.0
    LootMonster:
      type: object
      description: >-
        With no `table` it drops only gold. `minGold` is 0 unless given, and `maxGold` is `minGold`. With no `tier`, its
        equipment may have any roll. `values` are the game's own named numbers, such as a level.
      required: [name]
      properties:
        name: {$ref: '#/components/schemas/LootWords'}
        tier: {type: integer, format: int32, minimum: 1, maximum: 1000}
        minGold: {type: integer, format: int64, minimum: 0, maximum: 1000000000000}
        maxGold: {type: integer, format: int64, minimum: 0, maximum: 1000000000000}
        table: {$ref: 'common.yaml#/components/schemas/Id'}
        values:
          type: object
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/LootNumber'}
    LootNumber:
      type: number
      minimum: -9007199254740991
      maximum: 9007199254740991
