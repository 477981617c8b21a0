paths:
  ground:
    get:
      operationId: listGroundItems
      tags: [Loot]
      x-resource: Ground
      x-roles: [designer, game]
      summary: List what lies on the ground
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      responses:
        '200':
          description: A page of ground items.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GroundPage'}
          links:
            pickUpGroundItem: {operationId: pickUpGroundItem, parameters: {groundItem: '$response.body#/items/0/id'}}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  pickups:
    post:
      operationId: pickUpGroundItem
      tags: [Loot]
      x-resource: Ground
      x-roles: [designer, game]
      summary: Move a ground item to a character's bag
      description: >-
        Anyone may, and each unit goes to one character only.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/GroundItem'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: pick-up-ground-item-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Pickup'}
      responses:
        '200':
          description: What was picked up.
          content:
            application/json:
              schema: {$ref: 'items.yaml#/components/schemas/Deliveries'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  autoPickup:
    put:
      operationId: putAutoPickup
      tags: [Loot]
      x-resource: Ground
      x-roles: [designer, game, player]
      summary: Set what goes straight to a character's bag
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AutoPickupSettings'}
      responses:
        '200':
          description: The settings as they now are.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AutoPickupState'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    get:
      operationId: getAutoPickup
      tags: [Loot]
      x-resource: Ground
      x-roles: [designer, game]
      summary: Read a character's auto-pickup settings
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
      responses:
        '200':
          description: The settings.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AutoPickupState'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    GroundItem:
      name: groundItem
      in: path
      required: true
      description: The `id` of an entry in the list of what lies on the ground.
      schema: {$ref: 'common.yaml#/components/schemas/Id'}
      example: copy-the-item-id
  schemas:
    GroundItem:
      type: object
      description: An item that is not tradeable has `onlyFor`, the one character who may pick it up.
      required: [id, expiresAt, stack]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        expiresAt: {type: string, format: date-time}
        onlyFor: {$ref: 'common.yaml#/components/schemas/Id'}
        stack: {$ref: 'items.yaml#/components/schemas/ItemStack'}
    GroundPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/GroundItem'}
        nextCursor: {type: string, description: Absent on the last page.}
    Pickup:
      type: object
      additionalProperties: false
      required: [character]
      properties:
        character: {$ref: 'common.yaml#/components/schemas/Id'}
        quantity: {type: integer, format: int32, minimum: 1, maximum: 2147483647, description: The whole stack unless given.}
        freeSlots: {$ref: 'items.yaml#/components/schemas/Slots'}
      example: {character: bo}
    AutoPickupSettings:
      type: object
      additionalProperties: false
      description: '`categories` are the `pickupCategory` values of the ruleset''s item types. None given means all.'
      required: [enabled]
      properties:
        enabled: {type: boolean}
        categories:
          type: array
          maxItems: 1000
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        keepFreeSlots: {type: integer, format: int32, minimum: 0, maximum: 10000, default: 0}
      example: {enabled: true, categories: [weapons, ores], keepFreeSlots: 5}
    AutoPickupState:
      type: object
      required: [enabled, categories, keepFreeSlots]
      properties:
        enabled: {type: boolean}
        categories:
          type: array
          maxItems: 1000
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        keepFreeSlots: {$ref: 'items.yaml#/components/schemas/Slots'}
