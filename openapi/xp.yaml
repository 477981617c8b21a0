# Scenarios and gains, as the simulator and live awards share them.
components:
  schemas:
    Level:
      type: integer
      format: int32
      minimum: 1
      maximum: 1000000
      example: 5
    ActionPoints:
      type: integer
      format: int32
      minimum: 0
      maximum: 1000
      example: 2
    XpAction:
      type: string
      description: '`move` and `allocateDice` never earn anything.'
      enum: [attack, heal, sprint, turn, move, allocateDice]
    XpScenario:
      type: object
      description: One action. No `plane` means a neutral one, as does a plane that is no camp's home.
      additionalProperties: false
      required: [action, actor]
      properties:
        action: {$ref: '#/components/schemas/XpAction'}
        plane: {$ref: 'common.yaml#/components/schemas/Id'}
        actor: {$ref: '#/components/schemas/XpActor'}
        target: {$ref: '#/components/schemas/XpTarget'}
    XpActor:
      type: object
      description: No `camp` means none. `maxActionPoints` is the race's birth value unless given.
      additionalProperties: false
      required: [level, race]
      properties:
        level: {$ref: '#/components/schemas/Level'}
        race: {$ref: 'common.yaml#/components/schemas/Id'}
        camp: {$ref: 'common.yaml#/components/schemas/Id'}
        maxActionPoints: {$ref: '#/components/schemas/ActionPoints'}
    XpTarget:
      type: object
      description: A living target needs `level` and `race`. An object needs only `inert`.
      additionalProperties: false
      properties:
        level: {$ref: '#/components/schemas/Level'}
        race: {$ref: 'common.yaml#/components/schemas/Id'}
        camp: {$ref: 'common.yaml#/components/schemas/Id'}
        coins: {$ref: 'common.yaml#/components/schemas/Amount'}
        dodged: {type: boolean, default: false}
        dies: {type: boolean, default: false, description: 'It is killed or, if inert, destroyed.'}
        inert: {type: boolean, default: false}
    XpGain:
      type: object
      description: What one side earns. A death makes it negative.
      required: [xp, investmentPoints, floored]
      properties:
        xp: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        investmentPoints: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        floored: {type: boolean, description: Whether the result was raised to `minimumGain`.}
        steps: {$ref: '#/components/schemas/XpSteps'}
    XpSteps:
      type: array
      description: A calculation in the order that it was made. The last `value` is the result.
      maxItems: 20
      items: {$ref: '#/components/schemas/XpStep'}
    XpStep:
      type: object
      required: [code, operation, value, exactValue, text]
      properties:
        code:
          type: string
          description: >-
            The rule. The set grows. Known: `noSource`, `object`, `objectDestruction`, `inertTarget`, `sourceOff`,
            `fixedAmount`, `enemyPlaneBonus`, `amount`, `levelGap`, `birth`, `targetRace`, `camp`, `plane`, `hit`,
            `dodge`, `rounding`, `floor`, `death`, `deathPerLevel`, `victimCoins`, `coinShare`, `modifiers`.
        operation:
          type: string
          description: >-
            What the step does to the running value. The set grows. Known: `set`, `add`, `multiply`, `round`,
            `roundDown`, `raise`.
        operand: {type: number, description: 'To six decimals. A percentage is a factor: 1.5 for 150%. Absent when rounding.'}
        value: {type: number, description: 'The running value after the step, to six decimals.'}
        exactValue: {type: string, description: 'The same, exactly: a whole number or a fraction such as `27/2`.'}
        text: {type: string, description: The step as a sentence. Wording may change; `code` does not.}
