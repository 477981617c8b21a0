# What a kingdom holds. The game reports it, and a saved game carries it.
components:
  schemas:
    TickNumber:
      type: integer
      format: int64
      minimum: 0
      maximum: 1000000000000000
      example: 12
    Coordinate:
      type: integer
      format: int32
      minimum: 0
      maximum: 999
    Side:
      type: integer
      format: int32
      minimum: 1
      maximum: 1000
    HealthPercent:
      type: number
      format: double
      minimum: 0
      maximum: 100
    Strength:
      type: integer
      format: int32
      minimum: 0
      maximum: 1000000000
    BountyType:
      type: string
      enum: [explore, kill, defend, rescue, warning]
    Tile:
      type: object
      required: [x, y]
      properties:
        x: {$ref: '#/components/schemas/Coordinate'}
        y: {$ref: '#/components/schemas/Coordinate'}
      example: {x: 10, y: 10}
    TileBits:
      type: string
      description: >-
        One bit for each tile, in base64: row after row from the top left, each byte from its lowest bit. That is
        width times height divided by 8, rounded up, in bytes.
      maxLength: 166668
    TileMap:
      type: object
      description: Unless said, every tile is walkable, and only the castle's surroundings are explored.
      required: [width, height]
      properties:
        width: {$ref: '#/components/schemas/Side'}
        height: {$ref: '#/components/schemas/Side'}
        blocked: {$ref: '#/components/schemas/TileBits'}
        explored: {$ref: '#/components/schemas/TileBits'}
      example: {width: 100, height: 100}
    PotionMarket:
      type: object
      required: [price, supply]
      properties:
        price: {$ref: 'common.yaml#/components/schemas/Amount'}
        supply: {$ref: '#/components/schemas/Strength'}
    HeroState:
      type: object
      required:
        [id, level, position, healthPercent, attack, armour, potions, greed, glory, safety, curiosity, guard, controlled,
         resting, dead, mind]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        position: {$ref: '#/components/schemas/Tile'}
        healthPercent: {$ref: '#/components/schemas/HealthPercent'}
        attack: {$ref: '#/components/schemas/Strength'}
        armour: {$ref: '#/components/schemas/Strength'}
        potions: {$ref: '#/components/schemas/Strength'}
        greed: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        glory: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        safety: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        curiosity: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        guard: {type: boolean}
        controlled: {type: boolean}
        resting: {type: boolean}
        dead: {type: boolean}
        mind: {$ref: '#/components/schemas/HeroMind'}
    HeroMind:
      type: object
      description: What the service remembers of a hero between ticks.
      required: [marching, potionsToBuy]
      properties:
        helpedTick: {$ref: '#/components/schemas/TickNumber'}
        marchOn: {$ref: 'common.yaml#/components/schemas/Id'}
        marching: {type: boolean}
        passedOver: {type: string, maxLength: 300, description: 'The last refusal reported, so that it is not repeated.'}
        potionsToBuy: {type: integer, format: int32, minimum: 0, maximum: 100}
    ThingState:
      type: object
      description: '`position` is the centre of a square of `size` tiles a side.'
      required: [id, kind, position, size, wounded, setOut]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        kind:
          type: string
          maxLength: 64
          description: 'The set grows. Known: `castle`, `building`, `inn`, `stronghold`, `monster`, `taxCollector`, `caravan`.'
        position: {$ref: '#/components/schemas/Tile'}
        size: {$ref: '#/components/schemas/Side'}
        threat: {$ref: '#/components/schemas/Strength'}
        wounded: {type: boolean}
        setOut: {type: boolean}
        tradingPost: {$ref: 'common.yaml#/components/schemas/Id'}
    HeroPurse:
      type: object
      required: [gold, xp, renown]
      properties:
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        renown: {$ref: 'common.yaml#/components/schemas/Amount'}
    BountyState:
      type: object
      description: '`position` is where it was posted. `reward` is what its escrow holds, and 0 for a warning.'
      required: [id, type, ruleset, terms, xp, renown, granted, position, postedTick, reward, progress]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        type: {$ref: '#/components/schemas/BountyType'}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        terms: {$ref: 'bounty-rules.yaml#/components/schemas/BountyTerms'}
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        renown: {$ref: 'common.yaml#/components/schemas/Amount'}
        granted: {type: boolean}
        target: {$ref: 'common.yaml#/components/schemas/Id'}
        position: {$ref: '#/components/schemas/Tile'}
        postedTick: {$ref: '#/components/schemas/TickNumber'}
        deadlineTick: {$ref: 'common.yaml#/components/schemas/Amount'}
        reward: {$ref: 'common.yaml#/components/schemas/Amount'}
        muster: {$ref: '#/components/schemas/MusterState'}
        progress: {$ref: '#/components/schemas/BountyProgress'}
    BountyProgress:
      type: object
      description: >-
        `holders` are in order of acceptance. `ticks` are those of the watch or the escort. `earned` says that renown
        and XP will be paid.
      required: [holders, gaveUp, ticks, earned]
      properties:
        holders:
          type: array
          maxItems: 2000
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        gaveUp:
          type: array
          maxItems: 2000
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        ticks: {type: integer, format: int32, minimum: 0, maximum: 3000}
        earned: {type: boolean}
    MusterState:
      type: object
      required: [rally, size, departed]
      properties:
        rally: {$ref: '#/components/schemas/Tile'}
        size: {type: integer, format: int32, minimum: 1, maximum: 100}
        firstTakenTick: {$ref: '#/components/schemas/TickNumber'}
        departed: {type: boolean}
    BountySettlement:
      type: object
      description: How a bounty ended. `toTreasury`, `forfeited` and the shares' gold sum to its reward.
      required: [bounty, outcome, tick, toTreasury, forfeited, shares]
      properties:
        bounty: {$ref: 'common.yaml#/components/schemas/Id'}
        outcome: {type: string, description: 'The set grows. Known: `completed`, `cancelled`, `expired`, `targetGone`, `kingdomClosed`.'}
        tick: {$ref: '#/components/schemas/TickNumber'}
        toTreasury: {$ref: 'common.yaml#/components/schemas/Amount'}
        forfeited: {$ref: 'common.yaml#/components/schemas/Amount'}
        shares:
          type: array
          maxItems: 2000
          items: {$ref: '#/components/schemas/SettlementShare'}
      example:
        bounty: '1'
        outcome: cancelled
        tick: 1
        toTreasury: 270
        forfeited: 0
        shares: [{hero: ada, role: walker, gold: 30, xp: 0, renown: 0}]
    SettlementShare:
      type: object
      required: [hero, role, gold, xp, renown]
      properties:
        hero: {$ref: 'common.yaml#/components/schemas/Id'}
        role: {type: string, description: 'The set grows. Known: `holder`, `supporter`, `walker`.'}
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        renown: {$ref: 'common.yaml#/components/schemas/Amount'}
