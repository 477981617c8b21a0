# XP over time.
paths:
  progression:
    post:
      operationId: simulateProgression
      tags: [Simulate]
      x-resource: Progression
      summary: Play many careers, and give the XP over time for each race
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ProgressionRequest'}
      responses:
        '200':
          description: One curve for each race.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ProgressionCurves'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    ProgressionRequest:
      type: object
      additionalProperties: false
      description: >-
        In each cycle a character takes its turn on `plane`, spends each action point on an action drawn from `actions`,
        and then may die. Every race plays on the same luck. With no `seed`, one is drawn.
      required: [actions]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
        actions:
          type: array
          minItems: 1
          maxItems: 100
          items: {$ref: '#/components/schemas/PlayedAction'}
        deathsPerCycle: {type: number, format: double, minimum: 0, maximum: 100, default: 0, description: A fraction is the chance of one more.}
        cycles: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 100}
        runs: {type: integer, format: int32, minimum: 1, maximum: 1000000, default: 1000}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        races:
          type: array
          description: Those of the ruleset unless given.
          minItems: 1
          maxItems: 50
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        level: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 1, description: At the start.}
        levelUps:
          type: array
          description: The XP at which each further level is reached, in rising order. A level is never lost.
          maxItems: 1000
          items: {$ref: 'common.yaml#/components/schemas/Amount'}
        boughtActionPoints: {type: integer, format: int32, minimum: 0, maximum: 1000, default: 0, description: On top of those that the race is born with.}
        camp: {$ref: 'common.yaml#/components/schemas/Id'}
        plane: {$ref: 'common.yaml#/components/schemas/Id'}
        points: {type: integer, format: int32, minimum: 1, maximum: 100, default: 20, description: 'The most points in a curve. They are evenly spaced, and end at the last cycle.'}
      example:
        cycles: 30
        runs: 200
        seed: '7'
        deathsPerCycle: 0.1
        actions:
          - {action: attack, weight: 3, target: {race: demon}, levelGap: 2}
          - {action: sprint}
    PlayedAction:
      type: object
      additionalProperties: false
      description: A living target with no `level` is `levelGap` levels above the character, and at least of level 1.
      required: [action]
      properties:
        action: {$ref: 'xp.yaml#/components/schemas/XpAction'}
        weight: {type: integer, format: int32, minimum: 1, maximum: 1000000, default: 1}
        target: {$ref: 'xp.yaml#/components/schemas/XpTarget'}
        levelGap: {type: integer, format: int32, minimum: -100000, maximum: 100000}
    ProgressionCurves:
      type: object
      required: [ruleset, draft, seed, runs, races]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        runs: {$ref: 'common.yaml#/components/schemas/Amount'}
        races:
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/RaceCurve'}
        comparison: {$ref: '#/components/schemas/ProgressionCurves'}
      example:
        ruleset: default@1
        draft: false
        seed: '7'
        runs: 200
        races:
          - race: angel
            actionPoints: 2
            points: [{cycle: 1, meanXp: 15.5, meanLevel: 1, xp: {p5: 0, p25: 14, p50: 19, p75: 19, p95: 19}}]
    RaceCurve:
      type: object
      required: [race, actionPoints, points]
      properties:
        race: {$ref: 'common.yaml#/components/schemas/Id'}
        actionPoints: {type: integer, format: int32, minimum: 0, maximum: 2000}
        points:
          type: array
          maxItems: 100
          items: {$ref: '#/components/schemas/CareerPoint'}
    CareerPoint:
      type: object
      description: >-
        In a comparison, `meanXpDifference` is the answer minus the comparison, for a race that both have, and
        `differenceInterval` is its interval.
      required: [cycle, meanXp, meanLevel, xp]
      properties:
        cycle: {type: integer, format: int32, minimum: 1, maximum: 100000}
        meanXp: {type: number, format: double, minimum: 0}
        meanLevel: {type: number, format: double, minimum: 1}
        xp: {$ref: 'sampling.yaml#/components/schemas/Percentiles'}
        meanXpDifference: {type: number, format: double}
        differenceInterval: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
