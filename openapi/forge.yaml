paths:
  orders:
    post:
      operationId: placeForgeOrder
      tags: [Loot]
      x-resource: Forge
      x-roles: [designer, game]
      summary: Leave a piece at the forge, and pay
      description: >-
        It gains one quality or, given `property`, that property. Piece and cost are taken together or not at all.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: place-forge-order-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ForgeRequest'}
      responses:
        '200':
          description: The order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ForgeOrder'}
          links:
            skipForgeWait: {operationId: skipForgeWait, parameters: {order: '$response.body#/id'}}
            collectForgeOrder: {operationId: collectForgeOrder, parameters: {order: '$response.body#/id'}}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    get:
      operationId: listForgeOrders
      tags: [Loot]
      x-resource: Forge
      x-roles: [designer, game]
      summary: List a character's pieces at the forge
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      responses:
        '200':
          description: A page of orders not yet collected.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ForgeOrderPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  collection:
    post:
      operationId: collectForgeOrder
      tags: [Loot]
      x-resource: Forge
      x-roles: [designer, game]
      summary: Move a finished piece to the bag
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - {$ref: '#/components/parameters/Order'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: collect-forge-order-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ForgeCollection'}
      responses:
        '200':
          description: The piece.
          content:
            application/json:
              schema: {$ref: 'items.yaml#/components/schemas/Deliveries'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    Order:
      name: order
      in: path
      required: true
      description: The `id` in the answer that placed the order.
      schema: {$ref: 'common.yaml#/components/schemas/Id'}
      example: copy-the-order-id
  schemas:
    ForgeRequest:
      type: object
      additionalProperties: false
      required: [itemId]
      properties:
        itemId: {$ref: 'items.yaml#/components/schemas/ItemId'}
        property: {$ref: 'common.yaml#/components/schemas/Id'}
      example: {itemId: longSword~88412}
    ForgeOrder:
      type: object
      description: >-
        `result` is the piece as it will come back. `gold` and `materials` are what was paid. Only the answer that places
        the order can have `warnings`.
      required: [id, ruleset, ready, readyAt, result, gold, materials]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        ready: {type: boolean}
        readyAt: {type: string, format: date-time}
        result: {$ref: 'items.yaml#/components/schemas/ItemStack'}
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        materials: {$ref: 'bag.yaml#/components/schemas/Counts'}
        warnings: {$ref: 'items.yaml#/components/schemas/HolderWarnings'}
    ForgeOrderPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/ForgeOrder'}
        nextCursor: {type: string, description: Absent on the last page.}
    ForgeCollection:
      type: object
      additionalProperties: false
      properties:
        freeSlots: {$ref: 'items.yaml#/components/schemas/Slots'}
      example: {}
