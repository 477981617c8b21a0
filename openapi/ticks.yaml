paths:
  ticks:
    post:
      operationId: reportTicks
      tags: [Bounties]
      x-resource: Ticks
      x-roles: [designer, game]
      summary: Report what changed, for one tick or several, and get decisions, orders and settlements
      description: >-
        A tick's number is its idempotency key. One of the last 50, repeated, gets its first answer and changes
        nothing; with other content it gets 422. Any other number that is not past the current tick gets 409. Skipped
        numbers are ticks in which nothing changed. If one tick is refused, none is applied.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'kingdoms.yaml#/components/parameters/Kingdom'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TickReports'}
      responses:
        '200':
          description: One result for each tick.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TickResults'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  orders:
    get:
      operationId: getHeroOrders
      tags: [Bounties]
      x-resource: Ticks
      x-roles: [designer, game]
      summary: Read the current tick and every hero's order
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'kingdoms.yaml#/components/parameters/Kingdom'}
      responses:
        '200':
          description: The orders as they stand.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CurrentOrders'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    TickReports:
      type: object
      additionalProperties: false
      required: [ticks]
      properties:
        ticks:
          type: array
          description: In rising order.
          minItems: 1
          maxItems: 50
          items: {$ref: '#/components/schemas/TickReport'}
      example:
        ticks:
          - tick: 1
            heroes: [{id: ada, level: 2, position: {x: 10, y: 10}}]
            things: [{id: wolf, kind: monster, position: {x: 40, y: 12}, threat: 6}]
    TickReport:
      type: object
      additionalProperties: false
      description: A new kingdom is at tick 0, so the first report is for tick 1 or later. It names each id once.
      required: [tick]
      properties:
        tick: {$ref: 'world.yaml#/components/schemas/TickNumber'}
        heroes:
          type: array
          maxItems: 2000
          items: {$ref: '#/components/schemas/HeroReport'}
        things:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/ThingReport'}
        areas:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/AreaReport'}
        potions: {$ref: 'world.yaml#/components/schemas/PotionMarket'}
    HeroReport:
      type: object
      additionalProperties: false
      description: >-
        What is left out stays as it was. A new hero needs `level` and `position`, and starts with full health,
        attack 10 and every trait at 0.5. `helped` is a hero that it healed, shielded or covered in this tick.
        `marchOn` is a stronghold that it thinks of attacking unpaid. `earned` and `spent` change its purse.
      required: [id]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        position: {$ref: 'world.yaml#/components/schemas/Tile'}
        healthPercent: {$ref: 'world.yaml#/components/schemas/HealthPercent'}
        attack: {$ref: 'world.yaml#/components/schemas/Strength'}
        armour: {$ref: 'world.yaml#/components/schemas/Strength'}
        potions: {$ref: 'world.yaml#/components/schemas/Strength'}
        greed: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        glory: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        safety: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        curiosity: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        guard: {type: boolean, description: Guards take no bounties.}
        controlled: {type: boolean, description: 'The game decides for it: it neither takes nor gives up a bounty by itself.'}
        resting: {type: boolean, description: 'It has gone home: it leaves its bounty, and takes none until this is false.'}
        dead: {type: boolean, description: 'Only this kills a hero, not a health of 0. It keeps its purse, and false revives it.'}
        gone: {type: boolean, description: 'It leaves the kingdom for good, with its purse.'}
        helped: {$ref: 'common.yaml#/components/schemas/Id'}
        marchOn: {$ref: 'common.yaml#/components/schemas/Id'}
        stopsMarching: {type: boolean, description: Calls off `marchOn`.}
        earned: {$ref: 'common.yaml#/components/schemas/Amount'}
        spent: {$ref: 'common.yaml#/components/schemas/Amount'}
    ThingReport:
      type: object
      additionalProperties: false
      description: >-
        What is left out stays as it was. A new thing needs `kind` and `position`. `tradingPost` is a caravan's
        building.
      required: [id]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        kind: {type: string, enum: [building, inn, stronghold, monster, taxCollector, caravan]}
        position: {$ref: 'world.yaml#/components/schemas/Tile'}
        size: {$ref: 'world.yaml#/components/schemas/Side'}
        threat: {$ref: 'world.yaml#/components/schemas/Strength'}
        wounded: {type: boolean, description: For a carrier.}
        setOut: {type: boolean, description: Whether a carrier is on the road.}
        tradingPost: {$ref: 'common.yaml#/components/schemas/Id'}
        dead: {type: boolean, description: It was killed or destroyed.}
        gone: {type: boolean, description: 'It vanished, and nobody killed it.'}
    AreaReport:
      type: object
      additionalProperties: false
      description: A rectangle, from its top left tile, whose terrain or fog has changed.
      required: [x, y, width, height]
      properties:
        x: {$ref: 'world.yaml#/components/schemas/Coordinate'}
        y: {$ref: 'world.yaml#/components/schemas/Coordinate'}
        width: {$ref: 'world.yaml#/components/schemas/Side'}
        height: {$ref: 'world.yaml#/components/schemas/Side'}
        walkable: {type: boolean}
        explored: {type: boolean}
    TickResults:
      type: object
      required: [ticks]
      properties:
        ticks:
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/TickResult'}
    TickResult:
      type: object
      description: >-
        Decisions and settlements include those of skipped ticks. `orders` is every order that stands; a hero with
        none is free. A carrier in `escorted` stops fleeing and carries on.
      required: [tick, ruleset, treasury, decisions, orders, warningZones, escorted, settlements]
      properties:
        tick: {$ref: 'world.yaml#/components/schemas/TickNumber'}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        treasury: {$ref: 'common.yaml#/components/schemas/Amount'}
        decisions:
          type: array
          items: {$ref: '#/components/schemas/HeroDecision'}
        orders:
          type: array
          maxItems: 2000
          items: {$ref: '#/components/schemas/HeroOrder'}
        warningZones:
          type: array
          maxItems: 500
          items: {$ref: '#/components/schemas/WarningZone'}
        escorted:
          type: array
          maxItems: 500
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        settlements:
          type: array
          maxItems: 500
          items: {$ref: 'world.yaml#/components/schemas/BountySettlement'}
      example:
        tick: 1
        ruleset: default@1
        treasury: 1300
        decisions: []
        orders: [{hero: ada, type: goTo, bounty: '1', destination: {x: 20, y: 10}, avoidsWarnings: true}]
        warningZones: []
        escorted: []
        settlements: []
    HeroDecision:
      type: object
      description: About a `bounty` or, for an unpaid march, a `stronghold`. A refusal is told once, until it changes.
      required: [tick, hero, decision]
      properties:
        tick: {$ref: 'world.yaml#/components/schemas/TickNumber'}
        hero: {$ref: 'common.yaml#/components/schemas/Id'}
        decision:
          type: string
          description: >-
            The set grows. Known: `takes`, `declines`, `hesitates`, `marches`, `oddsCollapsed`, `leftAlone`, `keepsOut`,
            `released`.
        bounty: {$ref: 'common.yaml#/components/schemas/Id'}
        stronghold: {$ref: 'common.yaml#/components/schemas/Id'}
        why: {$ref: 'hero-appraisal.yaml#/components/schemas/HeroJudgement'}
    HeroOrder:
      type: object
      description: The game finds the path to `destination`, keeping out of the answer's `warningZones` if `avoidsWarnings`.
      required: [hero, type, avoidsWarnings]
      properties:
        hero: {$ref: 'common.yaml#/components/schemas/Id'}
        type:
          type: string
          description: 'The set grows. Known: `goTo`, `patrol`, `gather`, `attack`, `escort`, `buyPotions`, `giveUp`.'
        bounty: {$ref: 'common.yaml#/components/schemas/Id'}
        target: {$ref: 'common.yaml#/components/schemas/Id'}
        destination: {$ref: 'world.yaml#/components/schemas/Tile'}
        potions: {type: integer, format: int32, minimum: 1, maximum: 100, description: How many to buy.}
        avoidsWarnings: {type: boolean}
    WarningZone:
      type: object
      required: [centre, radius]
      properties:
        centre: {$ref: 'world.yaml#/components/schemas/Tile'}
        radius: {$ref: 'bounty-rules.yaml#/components/schemas/Radius'}
    CurrentOrders:
      type: object
      required: [tick, ruleset, orders, warningZones, escorted]
      properties:
        tick: {$ref: 'world.yaml#/components/schemas/TickNumber'}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        orders:
          type: array
          maxItems: 2000
          items: {$ref: '#/components/schemas/HeroOrder'}
        warningZones:
          type: array
          maxItems: 500
          items: {$ref: '#/components/schemas/WarningZone'}
        escorted:
          type: array
          maxItems: 500
          items: {$ref: 'common.yaml#/components/schemas/Id'}
