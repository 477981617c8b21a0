# The progression section of a ruleset. The manual's page on formulas and levels gives each field's rule.
components:
  schemas:
    ProgressionSection:
      type: object
      description: Any game's experience. Write only what the game has.
      properties:
        lookups:
          type: object
          maxProperties: 1000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/FormulaLookup'}
        tracks:
          type: object
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/TrackRule'}
        awards:
          type: object
          maxProperties: 1000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/AwardRule'}
    FormulaText:
      type: string
      description: As in a spreadsheet, with no `=` in front, and calculated exactly.
      minLength: 1
      maxLength: 1000
      x-formula: true
      x-may-be-a-number: true
      x-since: 1.1.0
      example: 50 * level^2
    FormulaLookup:
      type: object
      description: It gives the value of its greatest key that is not above the number, or else of its lowest.
      maxProperties: 5000
      x-only-holds-fields: true
      x-keys: {$ref: '#/components/schemas/FormulaLookupKey'}
      additionalProperties: {$ref: 'loot-rules.yaml#/components/schemas/LootNumber'}
    FormulaLookupKey:
      type: string
      minLength: 1
      maxLength: 24
      pattern: '^-?[0-9]{1,16}(\.[0-9]{1,6})?$'
      x-may-be-a-number: true
      x-expected: must be a number, such as -20 or 1.5
      x-expected-fr: doit être un nombre, comme -20 ou 1.5
    FormulaInputs:
      type: object
      description: Numbers by name.
      maxProperties: 50
      x-only-holds-fields: true
      x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
      additionalProperties: {$ref: 'loot-rules.yaml#/components/schemas/LootNumber'}
      example: {difficulty: 2}
    TrackLevel:
      type: integer
      format: int32
      minimum: 0
      maximum: 1000000
      example: 5
    TrackRule:
      type: object
      description: >-
        `totals` is the XP at which each level begins. Or else `step` is the XP from `level` to the next, and `total`
        is the XP at which `level` begins, where `steps` is the sum of the steps below it. `firstLevel` is 1 unless given.
        With none of the three, the track is a plain counter. It may have 10,000 levels.
      properties:
        name: {$ref: 'loot-rules.yaml#/components/schemas/LootWords'}
        firstLevel: {$ref: '#/components/schemas/TrackLevel'}
        maxLevel: {$ref: '#/components/schemas/TrackLevel'}
        step: {$ref: '#/components/schemas/FormulaText'}
        total: {$ref: '#/components/schemas/FormulaText'}
        totals:
          type: array
          minItems: 1
          maxItems: 10000
          items: {$ref: 'common.yaml#/components/schemas/Amount'}
        rewards:
          type: object
          description: By level.
          x-only-holds-fields: true
          maxProperties: 1000
          x-keys: {$ref: '#/components/schemas/TrackLevelKey'}
          additionalProperties: {$ref: 'loot-rules.yaml#/components/schemas/LootOfferReward'}
    TrackLevelKey:
      type: string
      minLength: 1
      maxLength: 7
      pattern: '^(0|[1-9][0-9]{0,6})$'
      x-expected: must be a level, such as 10
      x-expected-fr: doit être un niveau, comme 10
    AwardRule:
      type: object
      description: >-
        The last step, rounded down and at least 0, is paid to the `track`. `inputs` are the numbers that a request may
        give, with their defaults. With `onKill`, each kill pays it to every member present.
      required: [track, steps]
      properties:
        track: {$ref: 'common.yaml#/components/schemas/Id'}
        onKill: {type: boolean}
        inputs: {$ref: '#/components/schemas/FormulaInputs'}
        steps:
          type: array
          minItems: 1
          maxItems: 20
          x-steps: true
          items: {$ref: '#/components/schemas/AwardRuleStep'}
    AwardRuleStep:
      type: object
      description: It may read the steps before it, the `inputs`, `level`, `partySize`, `partyLevels` and `monster.*`.
      required: [name, formula]
      properties:
        name: {$ref: 'common.yaml#/components/schemas/Id'}
        formula: {$ref: '#/components/schemas/FormulaText'}
