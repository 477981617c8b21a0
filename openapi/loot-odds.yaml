# What monsters drop, calculated and not sampled. In a comparison, differences are the answer minus the comparison.
paths:
  odds:
    post:
      operationId: getLootOdds
      tags: [Simulate]
      x-resource: LootOdds
      summary: Calculate the exact odds of everything that a monster drops
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LootOddsRequest'}
      responses:
        '200':
          description: The odds of one kill.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LootOdds'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  sources:
    post:
      operationId: findLootSources
      tags: [Simulate]
      x-resource: LootOdds
      summary: Find the monsters that drop an item best
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LootSourcesRequest'}
      responses:
        '200':
          description: The monsters, best chance first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LootSources'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    WantedItem:
      type: object
      additionalProperties: false
      description: A drop is wanted if it meets every field given.
      properties:
        base: {$ref: 'common.yaml#/components/schemas/Id'}
        minRarity: {type: string, maxLength: 64, description: This rarity or a higher one.}
        prefix: {$ref: '#/components/schemas/WantedRoll'}
        stat: {$ref: '#/components/schemas/WantedRoll'}
      example: {base: battleAxe, minRarity: rareMagic}
    WantedRoll:
      type: object
      additionalProperties: false
      description: With no `key`, any will do. An attribute that ignores its roll always has roll 1.
      properties:
        key: {$ref: 'common.yaml#/components/schemas/Id'}
        minRoll: {type: integer, format: int32, minimum: 1, maximum: 100, default: 1}
    LootOddsRequest:
      type: object
      description: Name a `monster`, or else a `table`, whose one draw then stands for a kill.
      additionalProperties: false
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        table: {$ref: 'common.yaml#/components/schemas/Id'}
        wanted: {$ref: '#/components/schemas/WantedItem'}
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        partySize: {$ref: 'kills.yaml#/components/schemas/PartySize'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
      example: {monster: ettin, wanted: {base: kingsOath}}
    PerKill:
      type: number
      format: double
      description: Expected units for one kill, to twelve significant digits. A stack of three counts three.
    DropChance:
      type: object
      description: >-
        `chance` is that of at least one in a kill. The others are the kills after which the chance of having one
        reaches 50, 90 and 99%. They are absent if it never drops, or needs more kills than JavaScript can count.
        `mostKills` is the worst case, and is absent if there is none. With pity, `perKill` and `chance` are the long-run
        figures, and the kills count from fresh counters.
      required: [perKill, chance]
      properties:
        perKill: {$ref: '#/components/schemas/PerKill'}
        chance: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        killsFor50: {$ref: 'common.yaml#/components/schemas/Amount'}
        killsFor90: {$ref: 'common.yaml#/components/schemas/Amount'}
        killsFor99: {$ref: 'common.yaml#/components/schemas/Amount'}
        mostKills: {$ref: 'common.yaml#/components/schemas/Amount'}
    LootOdds:
      type: object
      description: >-
        `gold` is expected for one kill, and `contestedShare` is the part of `allItems` that is contested. Tables leave
        out what never drops, but `rarities` has every rarity. `currencies` is absent if the rules have none but gold.
        In the odds of a `table`, `monster` is `none`.
      required: [ruleset, draft, monster, gold, allItems, contestedShare, rarities, items, prefixes, stats, prefixRolls, statRolls]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        table: {$ref: 'common.yaml#/components/schemas/Id'}
        gold: {type: number, format: double, minimum: 0}
        currencies:
          type: object
          maxProperties: 100
          additionalProperties: {$ref: '#/components/schemas/PerKill'}
        allItems: {$ref: '#/components/schemas/PerKill'}
        contestedShare: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        rarities:
          type: object
          maxProperties: 250
          additionalProperties: {$ref: '#/components/schemas/PerKill'}
        items:
          type: object
          maxProperties: 50000
          additionalProperties: {$ref: '#/components/schemas/DropChance'}
        prefixes:
          type: object
          maxProperties: 1000
          additionalProperties: {$ref: '#/components/schemas/PerKill'}
        stats:
          type: object
          maxProperties: 1000
          additionalProperties: {$ref: '#/components/schemas/PerKill'}
        prefixRolls:
          type: object
          description: By roll. A prefix that ignores its roll counts as roll 1.
          maxProperties: 100
          additionalProperties: {$ref: '#/components/schemas/PerKill'}
        statRolls:
          type: object
          maxProperties: 100
          additionalProperties: {$ref: '#/components/schemas/PerKill'}
        wanted: {$ref: '#/components/schemas/DropChance'}
        comparison: {$ref: '#/components/schemas/LootOdds'}
        differences: {$ref: '#/components/schemas/LootDifferences'}
      example:
        ruleset: default@1
        draft: false
        monster: blob
        gold: 5
        allItems: 0.35
        contestedShare: 0
        rarities: {common: 0.35, magic: 0, rareMagic: 0, epicMagic: 0, unique: 0, legendary: 0}
        items: {slimeJelly: {perKill: 0.35, chance: 0.35, killsFor50: 2, killsFor90: 6, killsFor99: 11}}
        prefixes: {}
        stats: {}
        prefixRolls: {}
        statRolls: {}
    LootDifferences:
      type: object
      description: Found in a comparison. The answer minus the comparison, for one kill.
      required: [gold, allItems, rarities, items]
      properties:
        gold: {type: number, format: double}
        currencies:
          type: object
          maxProperties: 200
          additionalProperties: {$ref: '#/components/schemas/PerKill'}
        allItems: {$ref: '#/components/schemas/PerKill'}
        wanted: {$ref: '#/components/schemas/PerKill'}
        rarities:
          type: object
          maxProperties: 250
          additionalProperties: {$ref: '#/components/schemas/PerKill'}
        items:
          type: object
          maxProperties: 100000
          additionalProperties: {$ref: '#/components/schemas/PerKill'}
    LootSourcesRequest:
      type: object
      additionalProperties: false
      required: [wanted]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        wanted: {$ref: '#/components/schemas/WantedItem'}
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        partySize: {$ref: 'kills.yaml#/components/schemas/PartySize'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
        limit: {type: integer, format: int32, minimum: 1, maximum: 20000, default: 20}
      example: {wanted: {base: longSword}, limit: 3}
    LootSources:
      type: object
      description: '`total` counts every monster that can drop it.'
      required: [ruleset, draft, total, sources]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        total: {type: integer, format: int32, minimum: 0, maximum: 20000}
        sources:
          type: array
          maxItems: 20000
          items: {$ref: '#/components/schemas/LootSource'}
        comparison: {$ref: '#/components/schemas/LootSources'}
      example:
        ruleset: default@1
        draft: false
        total: 1
        sources:
          - {monster: slime, odds: {perKill: 0.35, chance: 0.35, killsFor50: 2, killsFor90: 6, killsFor99: 11}}
    LootSource:
      type: object
      description: With `compareTo`, both sides have `chanceDifference`, the monster's chance in the answer minus that in the comparison.
      required: [monster, odds]
      properties:
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        odds: {$ref: '#/components/schemas/DropChance'}
        chanceDifference: {type: number, format: double}
