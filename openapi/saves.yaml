paths:
  export:
    get:
      operationId: exportKingdom
      tags: [Bounties]
      x-resource: Saves
      x-roles: [designer, game]
      summary: Export a kingdom, for a saved game
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'kingdoms.yaml#/components/parameters/Kingdom'}
      responses:
        '200':
          description: All of it but its settled bounties.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KingdomSave'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  import:
    post:
      operationId: importKingdom
      tags: [Bounties]
      x-resource: Saves
      x-roles: [designer, game]
      summary: Create a kingdom from an export
      description: >-
        The id must be free. Its gold enters the ledger from the source `savedGames`.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {name: kingdom, in: path, required: true, schema: {$ref: 'common.yaml#/components/schemas/Id'}, example: south}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: import-kingdom-1
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/KingdomSave'}
      responses:
        '200':
          description: The kingdom, at the tick that was saved.
          content:
            application/json:
              schema: {$ref: 'kingdoms.yaml#/components/schemas/KingdomSummary'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  closure:
    post:
      operationId: closeKingdom
      tags: [Bounties]
      x-resource: Saves
      x-roles: [designer, game]
      summary: Close a kingdom, and free its id
      description: >-
        Every open bounty is refunded whole. The treasury and the purses then leave through the sink `closedKingdoms`.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'kingdoms.yaml#/components/parameters/Kingdom'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: close-kingdom-1
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ClosureRequest'}
      responses:
        '200':
          description: What it held at the end.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KingdomClosure'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    KingdomSave:
      type: object
      description: Send it back as it came. Every later release reads it.
      required: [format, treasury, purses, map, state]
      properties:
        format: {type: integer, format: int32, minimum: 1, maximum: 1}
        treasury: {$ref: 'common.yaml#/components/schemas/Amount'}
        purses:
          type: object
          maxProperties: 2000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: 'world.yaml#/components/schemas/HeroPurse'}
        map: {$ref: 'world.yaml#/components/schemas/TileMap'}
        state: {$ref: '#/components/schemas/KingdomState'}
      example:
        format: 1
        treasury: 1500
        purses: {}
        map: {width: 100, height: 100}
        state:
          tick: 12
          bountiesPosted: 0
          potions: {price: 0, supply: 0}
          heroes: []
          things: [{id: castle, kind: castle, position: {x: 10, y: 10}, size: 1, wounded: false, setOut: false}]
          bounties: []
    KingdomState:
      type: object
      required: [tick, bountiesPosted, potions, heroes, things, bounties]
      properties:
        tick: {$ref: 'world.yaml#/components/schemas/TickNumber'}
        bountiesPosted: {$ref: 'world.yaml#/components/schemas/TickNumber'}
        potions: {$ref: 'world.yaml#/components/schemas/PotionMarket'}
        heroes:
          type: array
          maxItems: 2000
          items: {$ref: 'world.yaml#/components/schemas/HeroState'}
        things:
          type: array
          maxItems: 10000
          items: {$ref: 'world.yaml#/components/schemas/ThingState'}
        bounties:
          type: array
          maxItems: 500
          items: {$ref: 'world.yaml#/components/schemas/BountyState'}
    ClosureRequest:
      type: object
      additionalProperties: false
      properties:
        note: {$ref: 'bag.yaml#/components/schemas/LedgerNote'}
      example: {note: Game over}
    KingdomClosure:
      type: object
      description: '`treasury` includes the refunds.'
      required: [treasury, purses, settlements]
      properties:
        treasury: {$ref: 'common.yaml#/components/schemas/Amount'}
        purses:
          type: object
          maxProperties: 2000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: 'world.yaml#/components/schemas/HeroPurse'}
        settlements:
          type: array
          maxItems: 500
          items: {$ref: 'world.yaml#/components/schemas/BountySettlement'}
