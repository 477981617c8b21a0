paths:
  kingdoms:
    get:
      operationId: listKingdoms
      tags: [Bounties]
      x-resource: Kingdoms
      x-roles: [designer, game]
      summary: List a realm's kingdoms, by id
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
      responses:
        '200':
          description: A page of kingdoms.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KingdomPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  kingdom:
    put:
      operationId: putKingdom
      tags: [Bounties]
      x-resource: Kingdoms
      x-roles: [designer, game]
      summary: Create a kingdom
      description: >-
        For one that exists nothing changes, so it is safe to repeat. Another size or castle gives 409; report changes
        of terrain in a tick.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Kingdom'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/KingdomSettings'}
      responses:
        '200':
          description: The kingdom.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KingdomSummary'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    get:
      operationId: getKingdom
      tags: [Bounties]
      x-resource: Kingdoms
      x-roles: [designer, game]
      summary: Read a kingdom's treasury and current tick
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Kingdom'}
      responses:
        '200':
          description: The kingdom.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KingdomSummary'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  map:
    get:
      operationId: getKingdomMap
      tags: [Bounties]
      x-resource: Kingdoms
      x-roles: [designer, game]
      summary: Read a kingdom's terrain and fog
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Kingdom'}
      responses:
        '200':
          description: The map.
          content:
            application/json:
              schema: {$ref: 'world.yaml#/components/schemas/TileMap'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  world:
    get:
      operationId: getKingdomWorld
      tags: [Bounties]
      x-resource: Kingdoms
      x-roles: [designer, game]
      summary: Read a kingdom's heroes, their purses, and everything else on its map
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Kingdom'}
      responses:
        '200':
          description: As of the current tick.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KingdomWorld'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  payments:
    post:
      operationId: payTreasury
      tags: [Bounties]
      x-resource: Kingdoms
      x-roles: [designer, game]
      summary: Pay into the treasury, or out of it
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Kingdom'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: pay-treasury-1
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TreasuryPayment'}
      responses:
        '200':
          description: The kingdom.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KingdomSummary'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    Kingdom:
      name: kingdom
      in: path
      required: true
      schema: {$ref: 'common.yaml#/components/schemas/Id'}
      example: north
  schemas:
    KingdomSettings:
      type: object
      additionalProperties: false
      description: >-
        `map` and `castle` are required to create it. `treasury` is the ruleset's `startingTreasury` unless given.
        `heroes` and `things` are there from the start, and are as in a tick.
      properties:
        map: {$ref: 'world.yaml#/components/schemas/TileMap'}
        castle: {$ref: '#/components/schemas/CastleSite'}
        treasury: {$ref: 'common.yaml#/components/schemas/Amount'}
        heroes:
          type: array
          maxItems: 2000
          items: {$ref: 'ticks.yaml#/components/schemas/HeroReport'}
        things:
          type: array
          maxItems: 10000
          items: {$ref: 'ticks.yaml#/components/schemas/ThingReport'}
      example:
        map: {width: 100, height: 100}
        castle: {x: 10, y: 10}
        treasury: 1500
        heroes: [{id: ada, level: 2, position: {x: 10, y: 10}}]
    CastleSite:
      type: object
      additionalProperties: false
      description: The castle is the thing with the id `castle`.
      required: [x, y]
      properties:
        x: {$ref: 'world.yaml#/components/schemas/Coordinate'}
        y: {$ref: 'world.yaml#/components/schemas/Coordinate'}
        size: {type: integer, format: int32, minimum: 1, maximum: 1000, default: 1}
    KingdomSummary:
      type: object
      description: '`escrow` is what its open bounties hold. `map` has only the size.'
      required: [id, ruleset, tick, treasury, escrow, map, castle]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        tick: {$ref: 'world.yaml#/components/schemas/TickNumber'}
        treasury: {$ref: 'common.yaml#/components/schemas/Amount'}
        escrow: {$ref: 'common.yaml#/components/schemas/Amount'}
        map: {$ref: 'world.yaml#/components/schemas/TileMap'}
        castle: {$ref: 'world.yaml#/components/schemas/Tile'}
      example:
        id: north
        ruleset: default@1
        tick: 0
        treasury: 1500
        escrow: 0
        map: {width: 100, height: 100}
        castle: {x: 10, y: 10}
    KingdomPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/KingdomEntry'}
        nextCursor: {type: string, description: Absent on the last page.}
    KingdomEntry:
      type: object
      required: [id]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
    KingdomWorld:
      type: object
      required: [tick, heroes, purses, things, potions]
      properties:
        tick: {$ref: 'world.yaml#/components/schemas/TickNumber'}
        heroes:
          type: array
          maxItems: 2000
          items: {$ref: 'world.yaml#/components/schemas/HeroState'}
        purses:
          type: object
          maxProperties: 2000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: 'world.yaml#/components/schemas/HeroPurse'}
        things:
          type: array
          maxItems: 10000
          items: {$ref: 'world.yaml#/components/schemas/ThingState'}
        potions: {$ref: 'world.yaml#/components/schemas/PotionMarket'}
    TreasuryPayment:
      type: object
      additionalProperties: false
      description: A positive `amount` pays in, and a negative one out.
      required: [amount]
      properties:
        amount: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        note: {$ref: 'bag.yaml#/components/schemas/LedgerNote'}
      example: {amount: 120, note: Taxes}
