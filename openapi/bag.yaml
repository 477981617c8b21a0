paths:
  bag:
    get:
      operationId: getBag
      tags: [Loot]
      x-resource: Bags
      x-roles: [designer, game, support, player]
      summary: Read a character's bag, materials and shards
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      responses:
        '200':
          description: The bag.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BagContent'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    put:
      operationId: putBag
      tags: [Loot]
      x-resource: Bags
      x-roles: [designer, game]
      summary: Set the size of a character's bag
      description: >-
        A bag that holds more than its new size loses nothing, and takes nothing more.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BagSettings'}
      responses:
        '200':
          description: The bag.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BagContent'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  grants:
    post:
      operationId: grantAssets
      tags: [Loot]
      x-resource: Exchanges
      x-roles: [designer, game, support]
      summary: Give a character gold, points, materials or items, all or none
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: grant-assets-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grant'}
      responses:
        '200':
          description: The items created, and the character's balances.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Exchange'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  consumptions:
    post:
      operationId: consumeAssets
      tags: [Loot]
      x-resource: Exchanges
      x-roles: [designer, game]
      summary: Take gold, points, materials or items out of the game, all or none
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: consume-assets-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Consumption'}
      responses:
        '200':
          description: The items consumed, and the character's balances.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Exchange'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  transfers:
    post:
      operationId: transferAssets
      tags: [Loot]
      x-resource: Exchanges
      x-roles: [designer, game]
      summary: Hand gold, materials or items to another character, all or none
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: transfer-assets-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Transfer'}
      responses:
        '200':
          description: The items moved, and the giver's balances.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Exchange'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    Counts:
      type: object
      description: A count for each key.
      maxProperties: 1000
      x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
      additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
    LedgerNote:
      type: string
      description: Kept in the ledger.
      maxLength: 200
      example: Quest reward
    BagContent:
      type: object
      description: An external bag has no `slots`, `freeSlots` or items here.
      required: [ruleset, items, materials, shards]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        slots: {$ref: 'items.yaml#/components/schemas/Slots'}
        freeSlots: {$ref: 'items.yaml#/components/schemas/Slots'}
        items:
          type: array
          maxItems: 10000
          items: {$ref: 'items.yaml#/components/schemas/ItemStack'}
        materials: {$ref: '#/components/schemas/Counts'}
        shards: {$ref: '#/components/schemas/Counts'}
    BagSettings:
      type: object
      additionalProperties: false
      description: No `slots` means the ruleset's `bagSlots`.
      properties:
        slots: {$ref: 'items.yaml#/components/schemas/Slots'}
      example: {slots: 60}
    Grant:
      type: object
      additionalProperties: false
      properties:
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        tracks: {$ref: 'levels.yaml#/components/schemas/TrackAmounts'}
        investmentPoints: {$ref: 'common.yaml#/components/schemas/Amount'}
        materials: {$ref: '#/components/schemas/Counts'}
        shards: {$ref: '#/components/schemas/Counts'}
        items:
          type: array
          maxItems: 100
          items: {$ref: 'items.yaml#/components/schemas/ItemsToCreate'}
        overflow: {$ref: 'transactions.yaml#/components/schemas/OverflowChoice'}
        freeSlots: {$ref: 'items.yaml#/components/schemas/Slots'}
        reason: {$ref: 'ledger.yaml#/components/schemas/LedgerReason'}
        note: {$ref: '#/components/schemas/LedgerNote'}
      example: {gold: 500, items: [{item: {base: longSword}}], note: Quest reward}
    Consumption:
      type: object
      additionalProperties: false
      properties:
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        tracks: {$ref: 'levels.yaml#/components/schemas/TrackAmounts'}
        investmentPoints: {$ref: 'common.yaml#/components/schemas/Amount'}
        materials: {$ref: '#/components/schemas/Counts'}
        shards: {$ref: '#/components/schemas/Counts'}
        items:
          type: array
          maxItems: 100
          items: {$ref: 'items.yaml#/components/schemas/ItemsToTake'}
        reason: {$ref: 'ledger.yaml#/components/schemas/LedgerReason'}
        note: {$ref: '#/components/schemas/LedgerNote'}
      example: {items: [{itemId: largeHealthPotion}]}
    Transfer:
      type: object
      additionalProperties: false
      description: '`freeSlots` are those of the character `to`.'
      required: [to]
      properties:
        to: {$ref: 'common.yaml#/components/schemas/Id'}
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        materials: {$ref: '#/components/schemas/Counts'}
        shards: {$ref: '#/components/schemas/Counts'}
        items:
          type: array
          maxItems: 100
          items: {$ref: 'items.yaml#/components/schemas/ItemsToTake'}
        freeSlots: {$ref: 'items.yaml#/components/schemas/Slots'}
        reason: {$ref: 'ledger.yaml#/components/schemas/LedgerReason'}
        note: {$ref: '#/components/schemas/LedgerNote'}
      example: {to: bo, gold: 25}
    Exchange:
      type: object
      required: [ruleset, items, balances]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        items:
          type: array
          maxItems: 1100
          items: {$ref: 'items.yaml#/components/schemas/ItemStack'}
        mailed:
          type: array
          description: The part of `items` that did not fit in the bag. Absent if there is none.
          maxItems: 1100
          items: {$ref: 'transactions.yaml#/components/schemas/MailedItem'}
        balances: {$ref: '#/components/schemas/Balances'}
        warnings: {$ref: 'items.yaml#/components/schemas/HolderWarnings'}
        levelsReached: {$ref: 'levels.yaml#/components/schemas/ReachedLevels'}
    Balances:
      type: object
      description: A character's counted balances after a command.
      required: [gold, xp, investmentPoints, materials, shards]
      properties:
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        investmentPoints: {$ref: 'common.yaml#/components/schemas/Amount'}
        materials: {$ref: '#/components/schemas/Counts'}
        shards: {$ref: '#/components/schemas/Counts'}
        tracks: {$ref: 'levels.yaml#/components/schemas/TrackStandings'}
