# One scenario repeated over a range: the level-gap grid and the action-point curve.
components:
  schemas:
    LevelRange:
      type: object
      description: Both ends are included, and it holds 100 values at most.
      additionalProperties: false
      required: [from, to]
      properties:
        from: {$ref: 'xp.yaml#/components/schemas/Level'}
        to: {$ref: 'xp.yaml#/components/schemas/Level'}
        step: {type: integer, format: int32, minimum: 1, maximum: 1000000, default: 1}
    LevelGridRequest:
      type: object
      additionalProperties: false
      required: [scenario]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
        scenario: {$ref: 'xp.yaml#/components/schemas/XpScenario'}
        actorLevels: {$ref: '#/components/schemas/LevelRange'}
        targetLevels: {$ref: '#/components/schemas/LevelRange'}
      example:
        scenario: {action: attack, actor: {level: 3, race: human}, target: {level: 5, race: angel}}
        actorLevels: {from: 1, to: 5}
        targetLevels: {from: 1, to: 5}
    LevelGrid:
      type: object
      required: [ruleset, draft, rows]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        rows: {$ref: '#/components/schemas/LevelGridRows'}
        comparison: {$ref: '#/components/schemas/LevelGridComparison'}
      example:
        ruleset: default@1
        draft: false
        rows:
          - actorLevel: 3
            cells:
              - {targetLevel: 5, actorXp: 18, actorFloored: false, targetXp: 1, targetFloored: true, current: true}
    LevelGridComparison:
      type: object
      description: The same grid under `compareTo`. Its cells also have the differences.
      required: [ruleset, draft, rows]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        rows: {$ref: '#/components/schemas/LevelGridRows'}
    LevelGridRows:
      type: array
      maxItems: 100
      items: {$ref: '#/components/schemas/LevelGridRow'}
    LevelGridRow:
      type: object
      required: [actorLevel, cells]
      properties:
        actorLevel: {$ref: 'xp.yaml#/components/schemas/Level'}
        cells:
          type: array
          description: With no living target there is one cell, and it has no `targetLevel`.
          maxItems: 100
          items: {$ref: '#/components/schemas/LevelGridCell'}
    LevelGridCell:
      type: object
      description: A difference is the answer minus the comparison.
      required: [actorXp, actorFloored, current]
      properties:
        targetLevel: {$ref: 'xp.yaml#/components/schemas/Level'}
        actorXp: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        actorFloored: {type: boolean}
        targetXp: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        targetFloored: {type: boolean}
        current: {type: boolean, description: Whether these are the scenario's own levels.}
        actorXpDifference: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        targetXpDifference: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
    ActionPointRange:
      type: object
      description: Both ends are included.
      additionalProperties: false
      required: [from, to]
      properties:
        from: {$ref: 'xp.yaml#/components/schemas/ActionPoints'}
        to: {$ref: 'xp.yaml#/components/schemas/ActionPoints'}
    ActionPointCurveRequest:
      type: object
      additionalProperties: false
      required: [scenario]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
        scenario: {$ref: 'xp.yaml#/components/schemas/XpScenario'}
        maxActionPoints: {$ref: '#/components/schemas/ActionPointRange'}
      example:
        scenario: {action: attack, actor: {level: 5, race: human}, target: {level: 5, race: demon}}
        maxActionPoints: {from: 1, to: 4}
    ActionPointCurve:
      type: object
      required: [ruleset, draft, birthActionPoints, points]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        birthActionPoints: {$ref: 'xp.yaml#/components/schemas/ActionPoints'}
        points: {$ref: '#/components/schemas/CurvePoints'}
        comparison: {$ref: '#/components/schemas/ActionPointCurveComparison'}
      example:
        ruleset: default@1
        draft: false
        birthActionPoints: 1
        points:
          - {maxActionPoints: 2, perAction: 11, perCycle: 22, unroundedPerCycle: 21, added: 8, floored: false, current: false}
    ActionPointCurveComparison:
      type: object
      description: The same curve under `compareTo`. Its points also have the differences.
      required: [ruleset, draft, birthActionPoints, points]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        birthActionPoints: {$ref: 'xp.yaml#/components/schemas/ActionPoints'}
        points: {$ref: '#/components/schemas/CurvePoints'}
    CurvePoints:
      type: array
      maxItems: 1001
      items: {$ref: '#/components/schemas/CurvePoint'}
    CurvePoint:
      type: object
      description: >-
        `perCycle` is `perAction` times `maxActionPoints`. `added` is what this point adds per cycle to one point
        fewer, and is absent at 0. A difference is the answer minus the comparison.
      required: [maxActionPoints, perAction, perCycle, unroundedPerCycle, floored, current]
      properties:
        maxActionPoints: {$ref: 'xp.yaml#/components/schemas/ActionPoints'}
        perAction: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        perCycle: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        unroundedPerCycle: {type: number, description: The gain per cycle before rounding and the floor.}
        added: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        floored: {type: boolean}
        current: {type: boolean, description: Whether this is the scenario's own value.}
        perActionDifference: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        perCycleDifference: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
