paths:
  appraise:
    post:
      operationId: appraiseBounty
      tags: [Bounties]
      x-resource: HeroAppraisals
      summary: Ask whether a hero would take a bounty, and why
      description: Stateless, and open for a public ruleset.
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BountyAppraisalRequest'}
      responses:
        '200':
          description: The score term by term, the refusals, the odds and the hints.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HeroJudgement'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    Distance:
      type: number
      format: double
      minimum: 0
      maximum: 1000000
      default: 0
    Trait:
      type: number
      format: double
      minimum: 0
      maximum: 1
      default: 0.5
    BountyAppraisalRequest:
      type: object
      additionalProperties: false
      required: [hero, bounty]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        hero: {$ref: '#/components/schemas/AppraisedHero'}
        bounty: {$ref: '#/components/schemas/AppraisedBounty'}
      example:
        hero: {level: 1, greed: 0.5, glory: 0.5, safety: 0.5, curiosity: 0.5, healthPercent: 100}
        bounty: {type: explore, reward: 200, distance: 10}
    AppraisedHero:
      type: object
      additionalProperties: false
      required: [level]
      properties:
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        greed: {$ref: '#/components/schemas/Trait'}
        glory: {$ref: '#/components/schemas/Trait'}
        safety: {$ref: '#/components/schemas/Trait'}
        curiosity: {$ref: '#/components/schemas/Trait'}
        healthPercent: {type: number, format: double, minimum: 0, maximum: 100, default: 100}
        attack: {type: integer, format: int32, minimum: 0, maximum: 1000000000, default: 10}
        armour: {type: integer, format: int32, minimum: 0, maximum: 1000000000, default: 0}
        potions: {type: integer, format: int32, minimum: 0, maximum: 1000000000, default: 0}
        potionsAffordable: {type: integer, format: int32, minimum: 0, maximum: 1000000000, default: 0, description: How many more it could buy.}
        guard: {type: boolean, default: false}
    AppraisedBounty:
      type: object
      additionalProperties: false
      description: >-
        `reward` is the type's default unless given. With no `threat` the readiness gate is skipped. `strongholdSide`
        makes a kill bounty an expedition, still gathering unless `departed`. `unpaid` asks about a march with no
        bounty, which only the gate decides.
      required: [type]
      properties:
        type: {$ref: 'world.yaml#/components/schemas/BountyType'}
        reward: {$ref: 'common.yaml#/components/schemas/Amount'}
        distance: {$ref: '#/components/schemas/Distance'}
        holders: {type: integer, format: int32, minimum: 0, maximum: 2000, default: 0}
        threat: {$ref: 'world.yaml#/components/schemas/Strength'}
        havenDistance: {$ref: '#/components/schemas/Distance'}
        strongholdSide: {$ref: 'world.yaml#/components/schemas/Side'}
        departed: {type: boolean, default: false}
        inWarningZone: {type: boolean, default: false}
        granted: {type: boolean, default: false}
        unpaid: {type: boolean, default: false}
    HeroJudgement:
      type: object
      description: >-
        `odds` and `oddsNeeded` are there for dangerous work. Only the appraisal route gives `ruleset`, `draft` and
        `comparison`; in that, `scoreDifference` is the answer minus the comparison.
      required: [score, terms, accepts, refusals, hints]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        score: {type: number, format: double}
        terms: {$ref: '#/components/schemas/ScoreTerms'}
        accepts: {type: boolean}
        refusals:
          type: array
          description: >-
            The set grows. Outright: `warning`, `guard`, `rewardTooLow`, `warningZone`, `alreadyHeld`, `partyFull`.
            Weighed: `scoreTooLow`, `oddsTooLow`.
          maxItems: 20
          items: {type: string}
        odds: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        oddsNeeded: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        hints:
          type: array
          maxItems: 20
          items: {$ref: '#/components/schemas/HeroHint'}
        comparison: {$ref: '#/components/schemas/HeroJudgement'}
        scoreDifference: {type: number, format: double}
      example:
        ruleset: default@1
        draft: false
        score: 1
        terms: {reward: 1, glory: 0.15, danger: -0.1, curiosity: 0.15, renown: 0, distance: -0.2, lowHealth: 0}
        accepts: true
        refusals: []
        hints: []
    ScoreTerms:
      type: object
      description: They sum to the score.
      required: [reward, glory, danger, curiosity, renown, distance, lowHealth]
      properties:
        reward: {type: number, format: double}
        glory: {type: number, format: double}
        danger: {type: number, format: double}
        curiosity: {type: number, format: double}
        renown: {type: number, format: double}
        distance: {type: number, format: double}
        lowHealth: {type: number, format: double}
    HeroHint:
      type: object
      description: Changes that, all together, make the hero accept. `reward` is the least that raises can reach.
      properties:
        reward: {$ref: 'bounty-rules.yaml#/components/schemas/Reward'}
        buyPotions: {type: integer, format: int32, minimum: 1, maximum: 100, description: More potions that it can buy.}
        findPotions: {type: integer, format: int32, minimum: 1, maximum: 100, description: More potions that it cannot get.}
        innWithin: {type: integer, format: int32, minimum: 0, maximum: 1000000, description: An inn at most this far from the work.}
        moreHeroes: {type: integer, format: int32, minimum: 1, maximum: 100, description: More heroes on the bounty.}
