paths:
  upgrades:
    post:
      operationId: setItemUpgrade
      tags: [Loot]
      x-resource: Crafting
      x-roles: [designer, game]
      summary: Set the +N of a piece in the bag
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: set-item-upgrade-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UpgradeRequest'}
      responses:
        '200':
          description: The piece as it now is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CraftingResult'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  dismantlings:
    post:
      operationId: dismantleItem
      tags: [Loot]
      x-resource: Crafting
      x-roles: [designer, game]
      summary: Break an item in the bag into shards and materials
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: dismantle-item-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: 'items.yaml#/components/schemas/ItemsToTake'}
      responses:
        '200':
          description: What was broken, and what it gave.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CraftingResult'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  enchantments:
    post:
      operationId: enchantItem
      tags: [Loot]
      x-resource: Crafting
      x-roles: [designer, game]
      summary: Spend shards to raise one attribute of a piece in the bag by a step
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: enchant-item-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Enchantment'}
      responses:
        '200':
          description: The piece as it now is, and the shards spent.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CraftingResult'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  options:
    get:
      operationId: getCraftingOptions
      tags: [Loot]
      x-resource: Crafting
      x-roles: [designer, game]
      summary: List what can be crafted from an item, with the prices
      description: >-
        It changes nothing. It does not ask who holds the item, or whether they can pay.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/ItemId'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      responses:
        '200':
          description: What the ruleset in force allows.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CraftingOptions'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    ItemId:
      name: itemId
      in: path
      required: true
      schema: {$ref: 'items.yaml#/components/schemas/ItemId'}
  schemas:
    CraftingOptions:
      type: object
      description: '`dismantling` is absent if the item would give nothing.'
      required: [ruleset, forge, enchantments]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        forge:
          type: array
          description: The next quality or, at the highest, each property that the piece can take.
          maxItems: 100
          items: {$ref: '#/components/schemas/ForgeOption'}
        enchantments:
          type: array
          description: One for each attribute whose roll can be raised.
          maxItems: 2
          items: {$ref: '#/components/schemas/EnchantingOption'}
        dismantling: {$ref: '#/components/schemas/DismantlingOption'}
      example: {ruleset: default@1, forge: [], enchantments: [], dismantling: {shards: {}, materials: {iron: 1}}}
    ForgeOption:
      type: object
      description: >-
        `result` is the piece as it would come back, and `gold` and `materials` are the price. `property` goes in the
        order, and is absent for a raise in quality.
      required: [result, gold, materials, seconds]
      properties:
        property: {$ref: 'common.yaml#/components/schemas/Id'}
        result: {$ref: 'items.yaml#/components/schemas/ItemAppraisal'}
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        materials: {$ref: 'bag.yaml#/components/schemas/Counts'}
        seconds: {type: integer, format: int32, minimum: 0, maximum: 31536000, description: How long the forge keeps the piece., example: 86400}
    EnchantingOption:
      type: object
      description: '`result` is the piece as it would be, and `shards` is the price.'
      required: [attribute, result, shards]
      properties:
        attribute: {type: string, maxLength: 64, description: '`prefix` or `stat`.', example: prefix}
        result: {$ref: 'items.yaml#/components/schemas/ItemAppraisal'}
        shards: {$ref: 'bag.yaml#/components/schemas/Counts'}
    DismantlingOption:
      type: object
      description: What one unit gives.
      required: [shards, materials]
      properties:
        shards: {$ref: 'bag.yaml#/components/schemas/Counts'}
        materials: {$ref: 'bag.yaml#/components/schemas/Counts'}
      example: {shards: {poison: 3}, materials: {}}
    UpgradeRequest:
      type: object
      additionalProperties: false
      required: [itemId, upgrade]
      properties:
        itemId: {$ref: 'items.yaml#/components/schemas/ItemId'}
        upgrade: {$ref: 'items.yaml#/components/schemas/Upgrade'}
      example: {itemId: longSword~88412, upgrade: 2}
    Enchantment:
      type: object
      additionalProperties: false
      required: [itemId, attribute]
      properties:
        itemId: {$ref: 'items.yaml#/components/schemas/ItemId'}
        attribute: {type: string, enum: [prefix, stat]}
      example: {itemId: longSword~88412, attribute: prefix}
    CraftingResult:
      type: object
      description: '`shards` and `materials` are what dismantling gave, or what enchanting took.'
      required: [ruleset, stack, shards, materials, balances]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        stack: {$ref: 'items.yaml#/components/schemas/ItemStack'}
        shards: {$ref: 'bag.yaml#/components/schemas/Counts'}
        materials: {$ref: 'bag.yaml#/components/schemas/Counts'}
        balances: {$ref: 'bag.yaml#/components/schemas/Balances'}
        warnings: {$ref: 'items.yaml#/components/schemas/HolderWarnings'}
