# A character's awards, levels and pity counts.
paths:
  awards:
    post:
      operationId: payAward
      tags: [Experience]
      x-resource: Levels
      x-roles: [designer, game]
      summary: Pay one of the ruleset's awards
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: pay-award-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AwardRequest'}
      responses:
        '200':
          description: What was paid and why, and the levels that it reached.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AwardPayment'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  pity:
    get:
      operationId: getPity
      tags: [Loot]
      x-resource: Levels
      x-roles: [designer, game, support, player]
      summary: Read a character's tries since each drop that has pity
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
      responses:
        '200':
          description: Its counts.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CharacterPity'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    AwardRequest:
      type: object
      additionalProperties: false
      description: The character counts as a party of one. `monster` is needed if a step reads it.
      required: [award]
      properties:
        award: {$ref: 'common.yaml#/components/schemas/Id'}
        inputs: {$ref: 'progression-rules.yaml#/components/schemas/FormulaInputs'}
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        reason: {$ref: 'ledger.yaml#/components/schemas/LedgerReason'}
        note: {$ref: 'bag.yaml#/components/schemas/LedgerNote'}
      example: {award: quest, inputs: {difficulty: 2}}
    AwardPayment:
      type: object
      description: '`xp` and `level` are those on the track afterwards. `text` says how the last step becomes the `amount`.'
      required: [ruleset, character, award, track, amount, xp, level, steps, text]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        character: {$ref: 'common.yaml#/components/schemas/Id'}
        award: {$ref: 'common.yaml#/components/schemas/Id'}
        track: {$ref: 'common.yaml#/components/schemas/Id'}
        amount: {$ref: 'common.yaml#/components/schemas/Amount'}
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        level: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
        steps: {$ref: 'level-simulation.yaml#/components/schemas/FormulaSteps'}
        text: {type: string}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/AppliedModifiers'}
        levelsReached: {$ref: '#/components/schemas/ReachedLevels'}
      example:
        ruleset: quests@1
        character: ada
        award: quest
        track: hero
        amount: 200
        xp: 200
        level: 2
        steps:
          - {name: amount, formula: 50 * difficulty^2, values: {difficulty: 2}, filledIn: 50 * 2^2, result: 200, exactResult: '200'}
        text: The last step gives 200, so 200 XP is paid.
        levelsReached: [{character: ada, track: hero, level: 2}]
    KillAward:
      type: object
      description: >-
        What an `onKill` award paid one member. `/v1/simulate/award` explains it, given `levelBefore`, `partyLevels`,
        `xpPercent` and the kill's `partySize`. `xp` and `level` are those on the track afterwards.
      required: [character, award, track, amount, xp, level, levelBefore, partyLevels]
      properties:
        character: {$ref: 'common.yaml#/components/schemas/Id'}
        award: {$ref: 'common.yaml#/components/schemas/Id'}
        track: {$ref: 'common.yaml#/components/schemas/Id'}
        amount: {$ref: 'common.yaml#/components/schemas/Amount'}
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        level: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
        levelBefore: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
        partyLevels: {type: integer, format: int32, minimum: 0}
        xpPercent: {$ref: 'modifiers.yaml#/components/schemas/CombinedPercent'}
    ReachedLevels:
      type: array
      description: The levels that a command reached for the first time. Absent if there are none.
      maxItems: 20000
      items: {$ref: '#/components/schemas/ReachedLevel'}
    ReachedLevel:
      type: object
      required: [character, track, level]
      properties:
        character: {$ref: 'common.yaml#/components/schemas/Id'}
        track: {$ref: 'common.yaml#/components/schemas/Id'}
        level: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
        reward: {$ref: 'transactions.yaml#/components/schemas/TransactionStepResult'}
    TrackStandings:
      type: object
      description: For every track of the ruleset. Absent if it has none.
      maxProperties: 100
      additionalProperties: {$ref: '#/components/schemas/TrackStanding'}
      example: {hero: {xp: 200, level: 2, nextLevelAt: 300}}
    TrackStanding:
      type: object
      description: '`nextLevelAt` is the XP at which the next level begins, if there is one.'
      required: [xp, level]
      properties:
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        level: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
        nextLevelAt: {$ref: 'common.yaml#/components/schemas/Amount'}
    TrackAmounts:
      type: object
      description: An amount of XP for each track.
      maxProperties: 100
      x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
      additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
      example: {}
    PityCounts:
      type: object
      description: By counter, the tries since its last drop. One that is left out is at 0.
      maxProperties: 250000
      x-keys: {$ref: 'loot-rules.yaml#/components/schemas/LootCounterName'}
      additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
      example: {}
    CharacterPity:
      type: object
      description: It lists every counter of the ruleset, and any former one that is above 0.
      required: [ruleset, counters]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        counters: {$ref: '#/components/schemas/PityCounts'}
      example: {ruleset: wishes@1, counters: {banner/fiveStar: 37}}
