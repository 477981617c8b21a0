# The xp section of a ruleset. Its bounds keep every result within what JavaScript holds exactly.
components:
  schemas:
    XpAmount:
      type: integer
      format: int64
      minimum: 0
      maximum: 1000000
    XpPercent:
      type: integer
      format: int32
      description: A whole percentage; 100 is neutral.
      minimum: 0
      maximum: 10000
    XpSection:
      type: object
      description: The manual's page on experience gives each field's rule and default.
      required:
        - referenceActionPoints
        - minimumGain
        - deathLoss
        - deathLossPerLevel
        - enemyPlaneTurnBonus
        - objectGain
        - objectDestructionGain
        - campDampingPercent
        - enemyPlanePercent
        - targetHitPercent
        - coinsTakenOnKillPercent
        - sources
        - races
        - camps
      properties:
        referenceActionPoints: {$ref: 'xp.yaml#/components/schemas/ActionPoints'}
        minimumGain: {$ref: '#/components/schemas/XpAmount'}
        deathLoss: {type: integer, format: int64, minimum: 1, maximum: 1000000}
        deathLossPerLevel: {$ref: '#/components/schemas/XpAmount'}
        enemyPlaneTurnBonus: {$ref: '#/components/schemas/XpAmount'}
        objectGain: {$ref: '#/components/schemas/XpAmount'}
        objectDestructionGain: {$ref: '#/components/schemas/XpAmount'}
        campDampingPercent: {$ref: '#/components/schemas/XpPercent'}
        enemyPlanePercent: {$ref: '#/components/schemas/XpPercent'}
        targetHitPercent: {$ref: '#/components/schemas/XpPercent'}
        coinsTakenOnKillPercent: {type: integer, format: int32, minimum: 0, maximum: 100}
        sources: {$ref: '#/components/schemas/XpSources'}
        races:
          type: object
          minProperties: 1
          maxProperties: 1000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/XpRace'}
        camps:
          type: object
          maxProperties: 1000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/XpCamp'}
    XpSources:
      type: object
      required: [attack, heal, sprint, turn]
      properties:
        attack: {$ref: '#/components/schemas/XpSource'}
        heal: {$ref: '#/components/schemas/XpSource'}
        sprint: {$ref: '#/components/schemas/XpSource'}
        turn: {$ref: '#/components/schemas/XpSource'}
    XpSource:
      type: object
      description: The amount for each side; 0 switches that side off.
      required: [actor, target, factors]
      properties:
        actor: {$ref: '#/components/schemas/XpAmount'}
        target: {$ref: '#/components/schemas/XpAmount'}
        factors: {type: boolean, description: When false both amounts are final. Always false for a turn.}
    XpRace:
      type: object
      required: [birthActionPoints, xpValuePercent]
      properties:
        birthActionPoints: {$ref: 'xp.yaml#/components/schemas/ActionPoints'}
        xpValuePercent: {$ref: '#/components/schemas/XpPercent'}
    XpCamp:
      type: object
      required: [homePlane]
      properties:
        homePlane: {$ref: 'common.yaml#/components/schemas/Id'}
