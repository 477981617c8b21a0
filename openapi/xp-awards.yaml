paths:
  single:
    post:
      operationId: awardXp
      tags: [Experience]
      x-resource: XpAwards
      x-roles: [designer, game]
      summary: Pay the XP of one action
      description: >-
        It is worked out by the code that answers `/v1/simulate`, from the characters' stored profiles.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: award-xp-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/XpAwardRequest'}
      responses:
        '200':
          description: What each side was due, what it got, and its balances.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/XpAward'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  batch:
    post:
      operationId: awardXpBatch
      tags: [Experience]
      x-resource: XpAwards
      x-roles: [designer, game]
      summary: Pay up to 2,000 actions, in order, all or none
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: award-xp-batch-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/XpAwardBatchRequest'}
      responses:
        '200':
          description: One result for each award.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/XpAwardBatch'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    XpAwardRequest:
      type: object
      additionalProperties: false
      description: '`actor` is a character of the realm.'
      required: [action, actor]
      properties:
        action: {$ref: 'xp.yaml#/components/schemas/XpAction'}
        plane: {$ref: 'common.yaml#/components/schemas/Id'}
        actor: {$ref: 'common.yaml#/components/schemas/Id'}
        target: {$ref: '#/components/schemas/XpAwardTarget'}
      example: {action: attack, actor: ada, target: {level: 5, race: imp, coins: 30, dies: true}}
    XpAwardTarget:
      type: object
      additionalProperties: false
      description: >-
        A stored `character`, with at most `dodged` or `dies`; or else a monster or an object, described as for the
        simulator. Coins taken from a monster come from a source.
      properties:
        character: {$ref: 'common.yaml#/components/schemas/Id'}
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        race: {$ref: 'common.yaml#/components/schemas/Id'}
        camp: {$ref: 'common.yaml#/components/schemas/Id'}
        coins: {$ref: 'common.yaml#/components/schemas/Amount'}
        dodged: {type: boolean, default: false}
        dies: {type: boolean, default: false}
        inert: {type: boolean, default: false}
    XpAward:
      type: object
      required: [ruleset, actor, coinsTransferred]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        actor: {$ref: '#/components/schemas/XpAwardSide'}
        target: {$ref: '#/components/schemas/XpAwardSide'}
        coinsTransferred: {$ref: 'common.yaml#/components/schemas/Amount'}
        coinSteps: {$ref: 'xp.yaml#/components/schemas/XpSteps'}
        levelsReached: {$ref: 'levels.yaml#/components/schemas/ReachedLevels'}
      example:
        ruleset: avalon@2
        coinsTransferred: 3
        actor:
          character: ada
          xp: 7
          investmentPoints: 7
          floored: false
          applied: {xp: 7, investmentPoints: 7}
          balances: {xp: 7, investmentPoints: 7, gold: 3381, turnsOnEnemyPlanes: 0}
    XpAwardSide:
      type: object
      description: >-
        `xp` and `investmentPoints` are what was due. A stored character also has `applied`, which is less of a loss
        when it held less, and its `balances` afterwards.
      required: [xp, investmentPoints, floored]
      properties:
        character: {$ref: 'common.yaml#/components/schemas/Id'}
        xp: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        investmentPoints: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        floored: {type: boolean}
        steps: {$ref: 'xp.yaml#/components/schemas/XpSteps'}
        applied: {$ref: '#/components/schemas/XpApplied'}
        balances: {$ref: '#/components/schemas/XpBalances'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/AppliedModifiers'}
    XpApplied:
      type: object
      required: [xp, investmentPoints]
      properties:
        xp: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        investmentPoints: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
    XpBalances:
      type: object
      required: [xp, investmentPoints, gold, turnsOnEnemyPlanes]
      properties:
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        investmentPoints: {$ref: 'common.yaml#/components/schemas/Amount'}
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        turnsOnEnemyPlanes: {$ref: 'common.yaml#/components/schemas/Amount'}
    XpAwardBatchRequest:
      type: object
      additionalProperties: false
      required: [awards]
      properties:
        explain: {type: boolean, default: false, description: Whether each result has its steps.}
        awards:
          type: array
          minItems: 1
          maxItems: 2000
          items: {$ref: '#/components/schemas/XpAwardRequest'}
      example:
        awards:
          - {action: turn, actor: ada, plane: hell}
          - {action: turn, actor: bo}
    XpAwardBatch:
      type: object
      required: [ruleset, results]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        results:
          type: array
          maxItems: 2000
          items: {$ref: '#/components/schemas/XpAward'}
