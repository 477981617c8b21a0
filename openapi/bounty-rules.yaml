# The bounties section of a ruleset. The manual's page on bounties gives each field's rule.
components:
  schemas:
    Factor:
      type: number
      format: double
      minimum: 0
      maximum: 1000
    Divisor:
      type: number
      format: double
      minimum: 0.001
      maximum: 1000000
    Share:
      type: number
      format: double
      description: From 0 to 1.
      minimum: 0
      maximum: 1
    Radius:
      type: integer
      format: int32
      description: Tiles from the edge of a thing. Within it means strictly less.
      minimum: 1
      maximum: 200
    TickCount:
      type: integer
      format: int32
      minimum: 1
      maximum: 3000
    Reward:
      type: integer
      format: int64
      minimum: 1
      maximum: 9007199254740991
      example: 200
    BountySection:
      type: object
      required: [ticksPerSecond, startingTreasury, deadlineMinutes, pointerRadius, types, choosing, readiness, terms]
      properties:
        ticksPerSecond: {type: integer, format: int32, minimum: 1, maximum: 1000}
        startingTreasury: {$ref: 'common.yaml#/components/schemas/Amount'}
        deadlineMinutes:
          type: array
          maxItems: 20
          uniqueItems: true
          items: {type: integer, format: int32, minimum: 1, maximum: 100000}
        pointerRadius: {$ref: '#/components/schemas/Radius'}
        types: {$ref: '#/components/schemas/BountyTypes'}
        choosing: {$ref: '#/components/schemas/BountyChoosing'}
        readiness: {$ref: '#/components/schemas/BountyReadiness'}
        terms: {$ref: '#/components/schemas/BountyTerms'}
    BountyTypes:
      type: object
      required: [explore, kill, defend, rescue, warning]
      properties:
        explore: {$ref: '#/components/schemas/BountyTypeRules'}
        kill: {$ref: '#/components/schemas/BountyTypeRules'}
        defend: {$ref: '#/components/schemas/BountyTypeRules'}
        rescue: {$ref: '#/components/schemas/BountyTypeRules'}
        warning: {$ref: '#/components/schemas/WarningRules'}
    BountyTypeRules:
      type: object
      required: [defaultReward, danger, fame, xp]
      properties:
        defaultReward: {$ref: '#/components/schemas/Reward'}
        danger: {$ref: '#/components/schemas/Factor'}
        fame: {$ref: '#/components/schemas/Factor'}
        xp: {type: integer, format: int32, minimum: 0, maximum: 1000000}
    WarningRules:
      type: object
      description: Heroes under `belowLevel` keep out of `radius`.
      required: [fee, radius, belowLevel]
      properties:
        fee: {$ref: 'common.yaml#/components/schemas/Amount'}
        radius: {$ref: '#/components/schemas/Radius'}
        belowLevel: {$ref: 'xp.yaml#/components/schemas/Level'}
    BountyChoosing:
      type: object
      required:
        - threshold
        - rewardUnit
        - scalePerLevel
        - curiosityBonus
        - renownBonus
        - distancePenalty
        - lowHealthPercent
        - lowHealthPenalty
        - minimumRewardPerLevel
        - companyRelief
      properties:
        threshold: {type: number, format: double, minimum: -1000, maximum: 1000}
        rewardUnit: {$ref: '#/components/schemas/Divisor'}
        scalePerLevel: {$ref: '#/components/schemas/Factor'}
        curiosityBonus: {$ref: '#/components/schemas/Factor'}
        renownBonus: {$ref: '#/components/schemas/Factor'}
        distancePenalty: {$ref: '#/components/schemas/Factor'}
        lowHealthPercent: {type: integer, format: int32, minimum: 0, maximum: 100}
        lowHealthPenalty: {$ref: '#/components/schemas/Factor'}
        minimumRewardPerLevel: {type: integer, format: int32, minimum: 0, maximum: 1000000}
        companyRelief: {$ref: '#/components/schemas/Factor'}
    BountyReadiness:
      type: object
      required:
        - armourScale
        - potionWeight
        - potionsCounted
        - potionsWanted
        - allyWeight
        - hopedCompanions
        - havenScale
        - braveOdds
        - carefulOdds
        - collapseShare
        - nearStronghold
      properties:
        armourScale: {$ref: '#/components/schemas/Divisor'}
        potionWeight: {$ref: '#/components/schemas/Factor'}
        potionsCounted: {type: integer, format: int32, minimum: 0, maximum: 100}
        potionsWanted: {type: integer, format: int32, minimum: 0, maximum: 100}
        allyWeight: {$ref: '#/components/schemas/Factor'}
        hopedCompanions: {type: integer, format: int32, minimum: 0, maximum: 100}
        havenScale: {$ref: '#/components/schemas/Divisor'}
        braveOdds: {$ref: '#/components/schemas/Share'}
        carefulOdds: {$ref: '#/components/schemas/Share'}
        collapseShare: {$ref: '#/components/schemas/Share'}
        nearStronghold: {$ref: '#/components/schemas/Radius'}
    BountyTerms:
      type: object
      description: What a bounty copies when it is posted, and keeps whatever is published afterwards.
      required:
        - raises
        - walkersPercent
        - renownPerFame
        - reach
        - sight
        - killRadius
        - supportRadius
        - supportSeconds
        - postRadius
        - watchTicks
        - patrolTicks
        - besideRadius
        - homeRadius
        - safeRadius
        - escortTicks
        - rallyDistance
        - rallyRadius
        - musterTicks
        - musterSizes
        - extraPlaces
      properties:
        raises:
          type: array
          description: Each is a multiple of the smallest.
          minItems: 1
          maxItems: 20
          uniqueItems: true
          items: {type: integer, format: int32, minimum: 1, maximum: 1000000000}
        walkersPercent: {type: integer, format: int32, minimum: 0, maximum: 100}
        renownPerFame: {type: integer, format: int32, minimum: 0, maximum: 1000}
        reach: {$ref: '#/components/schemas/Radius'}
        sight: {$ref: '#/components/schemas/Radius'}
        killRadius: {$ref: '#/components/schemas/Radius'}
        supportRadius: {$ref: '#/components/schemas/Radius'}
        supportSeconds: {type: integer, format: int32, minimum: 0, maximum: 86400}
        postRadius: {$ref: '#/components/schemas/Radius'}
        watchTicks: {$ref: '#/components/schemas/TickCount'}
        patrolTicks: {$ref: '#/components/schemas/TickCount'}
        besideRadius: {$ref: '#/components/schemas/Radius'}
        homeRadius: {$ref: '#/components/schemas/Radius'}
        safeRadius: {$ref: '#/components/schemas/Radius'}
        escortTicks: {$ref: '#/components/schemas/TickCount'}
        rallyDistance: {$ref: '#/components/schemas/Radius'}
        rallyRadius: {$ref: '#/components/schemas/Radius'}
        musterTicks: {$ref: '#/components/schemas/TickCount'}
        musterSizes:
          type: object
          description: A stronghold takes the row with the highest `fromSide` that its side reaches.
          minProperties: 1
          maxProperties: 20
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/MusterSize'}
        extraPlaces: {type: integer, format: int32, minimum: 0, maximum: 100}
    MusterSize:
      type: object
      required: [fromSide, heroes]
      properties:
        fromSide: {type: integer, format: int32, minimum: 1, maximum: 1000}
        heroes: {type: integer, format: int32, minimum: 1, maximum: 100}
