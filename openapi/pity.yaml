# Bad-luck protection, for designers and for players.
paths:
  byTry:
    post:
      operationId: getChanceByTry
      tags: [Simulate]
      x-resource: Pity
      summary: Calculate the chance of a drop on each try, with and without pity
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChanceByTryRequest'}
      responses:
        '200':
          description: The chances, from fresh counters.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChanceByTry'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  published:
    get:
      operationId: getPublishedOdds
      tags: [Rulesets]
      x-resource: PublishedOdds
      summary: Show players the odds of a table that is `published`
      description: >-
        It needs no key even when the ruleset is private, and shows nothing else of it. Any other table answers 404,
        whether it exists or not.
      security: [{}, {key: []}]
      parameters:
        - {$ref: 'rulesets.yaml#/components/parameters/Ref'}
        - name: table
          in: path
          required: true
          schema: {$ref: 'common.yaml#/components/schemas/Id'}
          example: slime
        - name: format
          in: query
          description: Unless given it is a page when `Accept` prefers HTML, as a browser's does, and JSON otherwise.
          schema: {type: string, enum: [json, html]}
          example: json
        - name: level
          in: query
          description: The character's level, for a table whose chances depend on it.
          schema: {type: integer, format: int32, minimum: 1, maximum: 1000000, default: 1}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      responses:
        '200':
          description: The odds of one draw.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PublishedOdds'}
            text/html:
              schema: {type: string}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    ChanceByTryRequest:
      type: object
      additionalProperties: false
      description: Name a `monster`, or else a `table`. A try is one kill, or one draw of that table.
      required: [wanted]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        table: {$ref: 'common.yaml#/components/schemas/Id'}
        wanted: {$ref: 'loot-odds.yaml#/components/schemas/WantedItem'}
        tries: {type: integer, format: int32, minimum: 1, maximum: 10000, default: 100}
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        partySize: {$ref: 'kills.yaml#/components/schemas/PartySize'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
      example: {monster: slime, wanted: {base: slimeJelly}, tries: 2}
    ChanceByTry:
      type: object
      description: '`tries` ends early at a try that is certain.'
      required: [ruleset, draft, tries]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        tries:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/TryChance'}
        comparison: {$ref: '#/components/schemas/ChanceByTry'}
      example:
        ruleset: default@1
        draft: false
        tries:
          - {number: 1, chance: 0.35, cumulative: 0.35, chanceWithoutPity: 0.35, cumulativeWithoutPity: 0.35}
          - {number: 2, chance: 0.35, cumulative: 0.5775, chanceWithoutPity: 0.35, cumulativeWithoutPity: 0.5775}
    TryChance:
      type: object
      description: '`chance` is that of this try, if all before it have missed. `cumulative` is that of having the drop by now.'
      required: [number, chance, cumulative, chanceWithoutPity, cumulativeWithoutPity]
      properties:
        number: {type: integer, format: int32, minimum: 1}
        chance: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        cumulative: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        chanceWithoutPity: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        cumulativeWithoutPity: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
    PublishedOdds:
      type: object
      description: >-
        `rarities` groups the items by the rarity that the ruleset gives them. `guarantees` are sentences, in the
        language that `Accept-Language` asks for.
      required: [ruleset, table, outcomes, rarities, guarantees]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        table: {$ref: 'common.yaml#/components/schemas/Id'}
        outcomes:
          type: array
          description: Rarest first.
          maxItems: 50100
          items: {$ref: '#/components/schemas/PublishedOutcome'}
        rarities:
          type: array
          maxItems: 250
          items: {$ref: '#/components/schemas/PublishedOutcome'}
        guarantees:
          type: array
          maxItems: 250000
          items: {type: string}
      example:
        ruleset: wishes@1
        table: banner
        outcomes:
          - {kind: item, key: comet, name: Comet, baseChance: 0.006, longRunChance: 0.016052, mostDraws: 90}
        rarities: []
        guarantees: ['Comet: certain on try 90 since it last dropped.']
    PublishedOutcome:
      type: object
      description: >-
        Each chance is that of at least one in a draw, to five significant digits. `baseChance` leaves pity out, and
        `longRunChance` counts it. `mostDraws` is the most that a new player needs, if there is such a limit.
      required: [kind, key, name, baseChance, longRunChance]
      properties:
        kind: {type: string, description: '`item`, `currency` or `rarity`.'}
        key: {$ref: 'common.yaml#/components/schemas/Id'}
        name: {type: string}
        baseChance: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        longRunChance: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        mostDraws: {$ref: 'common.yaml#/components/schemas/Amount'}
