# Level curves and awards, through the code that pays live ones.
paths:
  levels:
    post:
      operationId: simulateLevels
      tags: [Simulate]
      x-resource: LevelSimulation
      summary: List the XP at which each level of a track begins
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LevelCurveRequest'}
      responses:
        '200':
          description: The curve.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LevelCurve'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  award:
    post:
      operationId: simulateAward
      tags: [Simulate]
      x-resource: LevelSimulation
      summary: Calculate an award, step by step
      security: [{}, {key: []}]
      parameters:
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AwardSimulationRequest'}
      responses:
        '200':
          description: The amount, and how it comes about.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AwardSimulation'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  awardGrid:
    post:
      operationId: simulateAwardGrid
      tags: [Simulate]
      x-resource: LevelSimulation
      summary: Calculate an award for many levels and monsters
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AwardGridRequest'}
      responses:
        '200':
          description: An amount for each monster at each level.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AwardGrid'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  levelling:
    post:
      operationId: simulateLevelling
      tags: [Simulate]
      x-resource: LevelSimulation
      summary: Count the kills and hours to each level, for a mix of monsters
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LevellingRequest'}
      responses:
        '200':
          description: The kills and hours since the first level.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Levelling'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    LevelCurveRequest:
      type: object
      additionalProperties: false
      required: [track]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        track: {$ref: 'common.yaml#/components/schemas/Id'}
      example:
        overrides: {progression: {tracks: {hero: {maxLevel: 4, step: 100 * level}}}}
        track: hero
    LevelCurve:
      type: object
      description: '`totals` starts with that of `firstLevel`, which is 0.'
      required: [ruleset, draft, track, firstLevel, totals]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        track: {$ref: 'common.yaml#/components/schemas/Id'}
        firstLevel: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
        totals:
          type: array
          maxItems: 10000
          items: {$ref: 'common.yaml#/components/schemas/Amount'}
        comparison: {$ref: '#/components/schemas/LevelCurve'}
      example: {ruleset: default@1, draft: true, track: hero, firstLevel: 1, totals: [0, 100, 300, 600]}
    AwardSimulationRequest:
      type: object
      additionalProperties: false
      description: >-
        `level` is the track's first unless given. `partyLevels` is the sum of the members' levels, which are all `level`
        unless it is given. `monster` is needed if a step reads it.
      required: [award]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        award: {$ref: 'common.yaml#/components/schemas/Id'}
        level: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
        partySize: {$ref: 'kills.yaml#/components/schemas/PartySize'}
        partyLevels: {type: integer, format: int32, minimum: 0, maximum: 201000000}
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        inputs: {$ref: 'progression-rules.yaml#/components/schemas/FormulaInputs'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
      example:
        overrides:
          progression:
            tracks: {hero: {}}
            awards:
              quest: {track: hero, inputs: {difficulty: 1}, steps: [{name: amount, formula: 50 * difficulty^2}]}
        award: quest
        inputs: {difficulty: 2}
    AwardSimulation:
      type: object
      description: '`text` says how the last step becomes the `amount`.'
      required: [ruleset, draft, award, track, amount, steps, text]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        award: {$ref: 'common.yaml#/components/schemas/Id'}
        track: {$ref: 'common.yaml#/components/schemas/Id'}
        amount: {$ref: 'common.yaml#/components/schemas/Amount'}
        steps: {$ref: '#/components/schemas/FormulaSteps'}
        text: {type: string}
        comparison: {$ref: '#/components/schemas/AwardSimulation'}
      example:
        ruleset: default@1
        draft: true
        award: quest
        track: hero
        amount: 200
        steps:
          - {name: amount, formula: 50 * difficulty^2, values: {difficulty: 2}, filledIn: 50 * 2^2, result: 200, exactResult: '200'}
        text: The last step gives 200, so 200 XP is paid.
    FormulaSteps:
      type: array
      maxItems: 20
      items: {$ref: '#/components/schemas/FormulaStep'}
    FormulaStep:
      type: object
      description: Numbers are shown to six decimals, and calculated exactly.
      required: [name, formula, values, filledIn, result, exactResult]
      properties:
        name: {$ref: 'common.yaml#/components/schemas/Id'}
        formula: {type: string}
        values:
          type: object
          description: What each name in the formula stands for.
          maxProperties: 500
          additionalProperties: {type: number}
        filledIn: {type: string, description: The formula with those values in place of the names.}
        result: {type: number}
        exactResult: {type: string, description: A whole number or a fraction such as `27/2`.}
    AwardGridRequest:
      type: object
      additionalProperties: false
      description: >-
        Unless given, `levels` is up to 100 of the track's, evenly spaced, and `monsters` is all of them if the award reads
        a monster. The grid may have 20,000 cells without a key, and 400,000 with one.
      required: [award]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        award: {$ref: 'common.yaml#/components/schemas/Id'}
        levels:
          type: array
          minItems: 1
          maxItems: 10000
          items: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
        monsters:
          type: array
          minItems: 1
          maxItems: 20000
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        partySize: {$ref: 'kills.yaml#/components/schemas/PartySize'}
        inputs: {$ref: 'progression-rules.yaml#/components/schemas/FormulaInputs'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
      example:
        overrides:
          progression:
            tracks: {hero: {}}
            awards:
              hunting: {track: hero, steps: [{name: amount, formula: 60 * monster.tier / level}]}
        award: hunting
        levels: [1, 2, 3]
        monsters: [slime]
    AwardGrid:
      type: object
      required: [ruleset, draft, award, levels, rows]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        award: {$ref: 'common.yaml#/components/schemas/Id'}
        levels:
          type: array
          maxItems: 10000
          items: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
        rows:
          type: array
          maxItems: 20000
          items: {$ref: '#/components/schemas/AwardGridRow'}
        comparison: {$ref: '#/components/schemas/AwardGrid'}
      example: {ruleset: default@1, draft: true, award: hunting, levels: [1, 2, 3], rows: [{monster: slime, amounts: [60, 30, 20]}]}
    AwardGridRow:
      type: object
      description: An amount for each of the levels. An award that reads no monster has one row, with no `monster`.
      required: [amounts]
      properties:
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        amounts:
          type: array
          maxItems: 10000
          items: {$ref: 'common.yaml#/components/schemas/Amount'}
    LevellingRequest:
      type: object
      additionalProperties: false
      description: Each kill pays the track's `onKill` awards. The members of a party are all of one level.
      required: [track, monsters]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        track: {$ref: 'common.yaml#/components/schemas/Id'}
        monsters:
          type: array
          minItems: 1
          maxItems: 100
          items: {$ref: '#/components/schemas/HuntedMonster'}
        killsPerHour: {type: number, format: double, minimum: 0.001, maximum: 1000000, default: 60}
        partySize: {$ref: 'kills.yaml#/components/schemas/PartySize'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
      example:
        overrides:
          progression:
            tracks: {hero: {totals: [0, 100, 300]}}
            awards:
              hunting: {track: hero, onKill: true, steps: [{name: amount, formula: 10 * monster.tier}]}
        track: hero
        monsters: [{monster: slime}]
    HuntedMonster:
      type: object
      additionalProperties: false
      description: Its `weight` is its share of the kills, at the levels from `fromLevel` to `toLevel`, or at all of them.
      required: [monster]
      properties:
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        weight: {type: integer, format: int32, minimum: 1, maximum: 1000000, default: 1}
        fromLevel: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
        toLevel: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
    Levelling:
      type: object
      description: >-
        `levels` starts at the second. It ends early at `stuckAt`, a level at which these kills pay nothing. Each kill
        counts for the average of the mix, and XP left over carries on to the next level.
      required: [ruleset, draft, track, levels]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        track: {$ref: 'common.yaml#/components/schemas/Id'}
        levels:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/LevellingRow'}
        stuckAt: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
        comparison: {$ref: '#/components/schemas/Levelling'}
      example:
        ruleset: default@1
        draft: true
        track: hero
        levels:
          - {level: 2, total: 100, xpPerKill: 10, kills: 10, hours: 0.166666666667}
          - {level: 3, total: 300, xpPerKill: 10, kills: 30, hours: 0.5}
    LevellingRow:
      type: object
      description: '`kills` and `hours` count from the first level. `xpPerKill` is that of the kill that reaches this one.'
      required: [level, total, xpPerKill, kills, hours]
      properties:
        level: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
        total: {$ref: 'common.yaml#/components/schemas/Amount'}
        xpPerKill: {type: number, format: double, minimum: 0}
        kills: {$ref: 'common.yaml#/components/schemas/Amount'}
        hours: {type: number, format: double, minimum: 0}
