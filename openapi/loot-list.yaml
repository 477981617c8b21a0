paths:
  lootList:
    get:
      operationId: getLootList
      tags: [Loot]
      x-resource: LootList
      x-roles: [designer, game, support, player]
      summary: Read a page of a character's loot list
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - {$ref: '#/components/parameters/PageNumber'}
        - {$ref: '#/components/parameters/Search'}
        - {$ref: '#/components/parameters/LootSort'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      responses:
        '200':
          description: The page. One past the last is empty.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LootListPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  deposits:
    post:
      operationId: depositLoot
      tags: [Loot]
      x-resource: LootList
      x-roles: [designer, game]
      summary: Put items, such as a purchase, in a character's loot list
      description: >-
        What does not fit is mailed.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: deposit-loot-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: 'items.yaml#/components/schemas/ItemsToCreate'}
      responses:
        '200':
          description: What was listed, and what was mailed.
          content:
            application/json:
              schema: {$ref: 'items.yaml#/components/schemas/Deliveries'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  claims:
    post:
      operationId: claimLoot
      tags: [Loot]
      x-resource: LootList
      x-roles: [designer, game, player]
      summary: Move one unit from the loot list to the bag
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: claim-loot-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Claim'}
      responses:
        '200':
          description: The unit.
          content:
            application/json:
              schema: {$ref: 'items.yaml#/components/schemas/Deliveries'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  mail:
    get:
      operationId: listMail
      tags: [Loot]
      x-resource: LootList
      x-roles: [designer, game, support, player]
      summary: List what waits for a character at the town hall
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      responses:
        '200':
          description: A page of mail.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MailPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  collections:
    post:
      operationId: collectMail
      tags: [Loot]
      x-resource: LootList
      x-roles: [designer, game, player]
      summary: Move mail to the bag
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: collect-mail-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MailCollection'}
      responses:
        '200':
          description: What was collected.
          content:
            application/json:
              schema: {$ref: 'items.yaml#/components/schemas/Deliveries'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    PageNumber:
      name: page
      in: query
      schema: {type: integer, format: int32, minimum: 1, maximum: 1000000, default: 1}
    Search:
      name: search
      in: query
      description: A part of the name in either language, whatever its case and accents.
      schema: {type: string, maxLength: 200}
    LootSort:
      name: sort
      in: query
      description: '`rarity` puts the highest first, and then goes by name.'
      schema: {type: string, enum: [rarity, name], default: rarity}
  schemas:
    LootListPage:
      type: object
      description: >-
        Identical items share a row. For equipment the row's `itemId` is one piece's, and claims any that is identical.
        `totalItems` counts the units of the whole list; `totalRows` and `totalPages` count what the search matches.
      required: [ruleset, items, page, totalPages, totalRows, totalItems, capacity]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        items:
          type: array
          maxItems: 1000
          items: {$ref: 'items.yaml#/components/schemas/ItemStack'}
        page: {type: integer, format: int32, minimum: 1, maximum: 1000000}
        totalPages: {type: integer, format: int32, minimum: 1, maximum: 1000000}
        totalRows: {type: integer, format: int32, minimum: 0, maximum: 1000000}
        totalItems: {$ref: 'common.yaml#/components/schemas/Amount'}
        usedSlots: {$ref: 'common.yaml#/components/schemas/Amount'}
        capacity: {type: integer, format: int32, minimum: 0, maximum: 10000, description: In slots.}
    Claim:
      type: object
      additionalProperties: false
      required: [itemId]
      properties:
        itemId: {$ref: 'items.yaml#/components/schemas/ItemId'}
        quantity: {$ref: 'items.yaml#/components/schemas/Quantity'}
        freeSlots: {$ref: 'items.yaml#/components/schemas/Slots'}
      example: {itemId: largeHealthPotion}
    MailPage:
      type: object
      description: '`totalItems` counts the units of all the mail.'
      required: [items, totalItems]
      properties:
        items:
          type: array
          maxItems: 1000
          items: {$ref: 'items.yaml#/components/schemas/ItemStack'}
        totalItems: {$ref: 'common.yaml#/components/schemas/Amount'}
        nextCursor: {type: string, description: Absent on the last page.}
    MailCollection:
      type: object
      additionalProperties: false
      required: [itemId]
      properties:
        itemId: {$ref: 'items.yaml#/components/schemas/ItemId'}
        quantity: {$ref: 'items.yaml#/components/schemas/Quantity'}
        freeSlots: {$ref: 'items.yaml#/components/schemas/Slots'}
      example: {itemId: largeHealthPotion, quantity: 2}
