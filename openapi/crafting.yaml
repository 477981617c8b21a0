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
        - {$ref: 'realms.yaml#/components/parameters/IdempotencyKey'}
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
        - {$ref: 'realms.yaml#/components/parameters/IdempotencyKey'}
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
        - {$ref: 'realms.yaml#/components/parameters/IdempotencyKey'}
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
components:
  schemas:
    UpgradeRequest:
      type: object
      additionalProperties: false
      required: [itemId, upgrade]
      properties:
        itemId: {$ref: 'items.yaml#/components/schemas/ItemId'}
        upgrade: {$ref: 'items.yaml#/components/schemas/Upgrade'}
      example: {itemId: longSword~5b0e3c7a9d1f42e68c4b2a1f, upgrade: 2}
    Enchantment:
      type: object
      additionalProperties: false
      required: [itemId, attribute]
      properties:
        itemId: {$ref: 'items.yaml#/components/schemas/ItemId'}
        attribute: {type: string, enum: [prefix, stat]}
      example: {itemId: longSword~5b0e3c7a9d1f42e68c4b2a1f, attribute: prefix}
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
