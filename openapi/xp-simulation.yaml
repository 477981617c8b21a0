# The experience simulator. Open for a public ruleset; any other needs a key that may read it.
paths:
  single:
    post:
      operationId: simulateXp
      tags: [Simulate]
      x-resource: XpSimulation
      summary: Work out and explain what one action earns
      security: [{}, {key: []}]
      parameters:
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/XpSimulationRequest'}
      responses:
        '200':
          description: What each side earns, step by step.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/XpSimulation'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  batch:
    post:
      operationId: simulateXpBatch
      tags: [Simulate]
      x-resource: XpSimulation
      summary: Work out up to 10,000 scenarios on one ruleset version
      description: If any scenario is refused the whole batch is, and the problem points at each one at fault.
      security: [{}, {key: []}]
      parameters:
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/XpSimulationBatchRequest'}
      responses:
        '200':
          description: One result for each scenario, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/XpSimulationBatch'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  levelGrid:
    post:
      operationId: simulateLevelGrid
      tags: [Simulate]
      x-resource: XpSimulation
      summary: Repeat a scenario over ranges of both levels
      description: A range left out is the 15 levels around the scenario's own.
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: 'xp-views.yaml#/components/schemas/LevelGridRequest'}
      responses:
        '200':
          description: A row for each actor level, and in it a cell for each target level.
          content:
            application/json:
              schema: {$ref: 'xp-views.yaml#/components/schemas/LevelGrid'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  actionPointCurve:
    post:
      operationId: simulateActionPointCurve
      tags: [Simulate]
      x-resource: XpSimulation
      summary: Repeat a scenario over a range of the actor's maximum action points
      description: The actor's birth value stays as it is. A range left out is the 15 values around its own.
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: 'xp-views.yaml#/components/schemas/ActionPointCurveRequest'}
      responses:
        '200':
          description: What the actor earns per action and per cycle at each value.
          content:
            application/json:
              schema: {$ref: 'xp-views.yaml#/components/schemas/ActionPointCurve'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    XpSimulationRequest:
      type: object
      description: '`ruleset` is `default` unless given. With `overrides` the answer is for a draft.'
      additionalProperties: false
      required: [scenario]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
        scenario: {$ref: 'xp.yaml#/components/schemas/XpScenario'}
      example:
        scenario:
          action: attack
          plane: earth
          actor: {level: 3, race: human, camp: humans, maxActionPoints: 2}
          target: {level: 5, race: angel, camp: angels}
    XpSimulation:
      type: object
      required: [ruleset, draft, actor, coinsTransferred]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean, description: Whether `overrides` were applied to that version.}
        actor: {$ref: 'xp.yaml#/components/schemas/XpGain'}
        target: {$ref: 'xp.yaml#/components/schemas/XpGain'}
        coinsTransferred: {$ref: 'common.yaml#/components/schemas/Amount'}
        coinSteps: {$ref: 'xp.yaml#/components/schemas/XpSteps'}
        comparison: {$ref: '#/components/schemas/XpSimulationComparison'}
      example:
        ruleset: default@1
        draft: false
        coinsTransferred: 0
        actor:
          xp: 14
          investmentPoints: 14
          floored: false
          steps:
            - {code: amount, operation: set, operand: 7, value: 7, exactValue: '7', text: The base amount is 7.}
            - code: levelGap
              operation: add
              operand: 2
              value: 9
              exactValue: '9'
              text: "The level gap is the target's 5 less the actor's 3: 2."
            - code: birth
              operation: multiply
              operand: 1.5
              value: 13.5
              exactValue: 27/2
              text: Born with 1 AP against a reference of 2, and now with 2, the actor earns ×3/2.
            - {code: rounding, operation: round, value: 14, exactValue: '14', text: 13.5 rounds to 14.}
    XpSimulationComparison:
      type: object
      description: The same scenario under `compareTo`.
      required: [ruleset, draft, actor, coinsTransferred, differences]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        actor: {$ref: 'xp.yaml#/components/schemas/XpGain'}
        target: {$ref: 'xp.yaml#/components/schemas/XpGain'}
        coinsTransferred: {$ref: 'common.yaml#/components/schemas/Amount'}
        coinSteps: {$ref: 'xp.yaml#/components/schemas/XpSteps'}
        differences: {$ref: '#/components/schemas/XpDifferences'}
    XpDifferences:
      type: object
      description: The answer minus the comparison. Investment points differ as XP does.
      required: [actorXp, coinsTransferred]
      properties:
        actorXp: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        targetXp: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        coinsTransferred: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
    XpSimulationBatchRequest:
      type: object
      additionalProperties: false
      required: [scenarios]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
        explain: {type: boolean, default: false, description: Whether each result has its steps.}
        scenarios:
          type: array
          minItems: 1
          maxItems: 10000
          items: {$ref: 'xp.yaml#/components/schemas/XpScenario'}
      example:
        scenarios:
          - {action: sprint, actor: {level: 5, race: human}}
          - {action: turn, plane: hell, actor: {level: 5, race: angel, camp: angels}}
    XpSimulationBatch:
      type: object
      required: [ruleset, draft, results]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        results:
          type: array
          description: Each is what `/v1/simulate` answers for that scenario.
          maxItems: 10000
          items: {$ref: '#/components/schemas/XpSimulation'}
      example:
        ruleset: default@1
        draft: false
        results:
          - {ruleset: default@1, draft: false, coinsTransferred: 0, actor: {xp: 8, investmentPoints: 8, floored: false}}
