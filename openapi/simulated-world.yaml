# The small world in which kingdom runs are played.
components:
  schemas:
    SimulatedWorld:
      type: object
      additionalProperties: false
      description: >-
        Each field replaces that of the preset. With no preset, `map`, `castle` and `flags` are required. A map is at
        most 256 tiles wide and high. `water` is blocked too. `treasury` is the ruleset's `startingTreasury` unless given.
      properties:
        map: {$ref: 'world.yaml#/components/schemas/TileMap'}
        water:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/Water'}
        castle: {$ref: 'kingdoms.yaml#/components/schemas/CastleSite'}
        treasury: {$ref: 'common.yaml#/components/schemas/Amount'}
        potions: {$ref: 'world.yaml#/components/schemas/PotionMarket'}
        heroes:
          type: array
          maxItems: 100
          items: {$ref: '#/components/schemas/SimulatedHero'}
        things:
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/SimulatedThing'}
        flags:
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/SimulatedFlag'}
        ticks: {type: integer, format: int32, minimum: 1, maximum: 18000, description: 'The longest that a run lasts: 1,500 unless given. It ends once every reward is settled.'}
        traitSpread: {type: number, format: double, minimum: 0, maximum: 1, description: 'How far a run may move each trait: 0 unless given.'}
    Water:
      type: object
      additionalProperties: false
      required: [x, y, width, height]
      properties:
        x: {$ref: 'world.yaml#/components/schemas/Coordinate'}
        y: {$ref: 'world.yaml#/components/schemas/Coordinate'}
        width: {$ref: 'world.yaml#/components/schemas/Side'}
        height: {$ref: 'world.yaml#/components/schemas/Side'}
    SimulatedHero:
      type: object
      additionalProperties: false
      description: >-
        It starts at the castle unless `position` is given. In each run, each trait is moved at random by up to the
        world's `traitSpread`.
      required: [id]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        level: {type: integer, format: int32, minimum: 1, maximum: 1000000, default: 1}
        position: {$ref: 'world.yaml#/components/schemas/Tile'}
        hitPoints: {type: integer, format: int32, minimum: 1, maximum: 1000000, default: 100}
        attack: {type: integer, format: int32, minimum: 0, maximum: 1000000, default: 10}
        armour: {type: integer, format: int32, minimum: 0, maximum: 1000000, default: 0}
        potions: {type: integer, format: int32, minimum: 0, maximum: 1000, default: 0}
        gold: {type: integer, format: int64, minimum: 0, maximum: 1000000000000, default: 0}
        greed: {type: number, format: double, minimum: 0, maximum: 1, default: 0.5}
        glory: {type: number, format: double, minimum: 0, maximum: 1, default: 0.5}
        safety: {type: number, format: double, minimum: 0, maximum: 1, default: 0.5}
        curiosity: {type: number, format: double, minimum: 0, maximum: 1, default: 0.5}
        guard: {type: boolean, default: false}
        arrivalTick:
          type: integer
          format: int32
          minimum: 0
          maximum: 18000
          description: When it joins the kingdom. It can choose a bounty on that tick. Unless given, it is there from the start.
          example: 40
        gifts:
          type: array
          description: Potions that it is given during the run, in any order.
          maxItems: 50
          items: {$ref: '#/components/schemas/PotionGift'}
          example: [{tick: 40, potions: 2}]
    PotionGift:
      type: object
      additionalProperties: false
      description: It costs nothing. The hero has the potions when it chooses on that tick, or on its arrival if that is later.
      required: [tick, potions]
      properties:
        tick: {type: integer, format: int32, minimum: 0, maximum: 18000, description: When they are given., example: 40}
        potions: {type: integer, format: int32, minimum: 1, maximum: 1000, description: How many., example: 2}
      example: {tick: 40, potions: 2}
    SimulatedThing:
      type: object
      additionalProperties: false
      description: >-
        `threat` is what heroes fear in a monster or a stronghold, and also its attack. From `startTick` on, a monster or
        a carrier follows its `route`. A carrier then goes on to its `tradingPost`, or else to the castle.
      required: [id, kind, position]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        kind: {type: string, enum: [building, inn, stronghold, monster, taxCollector, caravan]}
        position: {$ref: 'world.yaml#/components/schemas/Tile'}
        size: {type: integer, format: int32, minimum: 1, maximum: 256, default: 1}
        threat: {type: integer, format: int32, minimum: 0, maximum: 1000000, default: 5}
        hitPoints: {type: integer, format: int32, minimum: 1, maximum: 1000000, default: 60}
        route:
          type: array
          maxItems: 50
          items: {$ref: 'world.yaml#/components/schemas/Tile'}
        startTick: {type: integer, format: int32, minimum: 0, maximum: 18000, default: 0}
        tradingPost: {$ref: 'common.yaml#/components/schemas/Id'}
        builtTick:
          type: integer
          format: int32
          minimum: 0
          maximum: 18000
          description: For an inn, when it opens. No flag can be posted on it earlier. Unless given, it is there from the start.
          example: 40
    SimulatedFlag:
      type: object
      additionalProperties: false
      description: A bounty as a live kingdom takes it, posted at `tick` and, if still open, cancelled at `cancelTick`.
      required: [type]
      properties:
        type: {$ref: 'world.yaml#/components/schemas/BountyType'}
        position: {$ref: 'world.yaml#/components/schemas/Tile'}
        target: {$ref: 'common.yaml#/components/schemas/Id'}
        reward: {type: integer, format: int64, minimum: 1, maximum: 1000000000000}
        deadlineMinutes: {type: integer, format: int32, minimum: 1, maximum: 100000}
        granted: {type: boolean, default: false}
        tick: {type: integer, format: int32, minimum: 0, maximum: 17999, default: 0}
        cancelTick: {type: integer, format: int32, minimum: 0, maximum: 18000}
        raises:
          type: array
          description: Additions to its reward, in any order. A warning and a granted bounty cannot have any.
          maxItems: 100
          items: {$ref: '#/components/schemas/SimulatedRaise'}
          example: [{tick: 40, amount: 100}]
    SimulatedRaise:
      type: object
      additionalProperties: false
      description: >-
        A raise as a live kingdom takes it. It is made after the flags of its tick are posted or, if its own flag is
        cancelled on that tick, just before that. A run in which the flag is not open then, or the treasury cannot pay,
        goes on without it.
      required: [tick, amount]
      properties:
        tick: {type: integer, format: int32, minimum: 0, maximum: 18000, description: From the flag's own tick to the run's last., example: 40}
        amount: {type: integer, format: int64, minimum: 1, maximum: 1000000000, description: One of the ruleset's `raises`., example: 100}
      example: {tick: 40, amount: 100}
    WorldPresets:
      type: object
      required: [presets]
      properties:
        presets:
          type: object
          maxProperties: 100
          additionalProperties: {$ref: '#/components/schemas/SimulatedWorld'}
      example:
        presets:
          field: {map: {width: 40, height: 40}, castle: {x: 5, y: 5}, heroes: [{id: ada}], flags: [{type: defend, target: castle}]}
