paths:
  appraise:
    post:
      operationId: appraiseItem
      tags: [Loot]
      x-resource: Appraisals
      summary: Work out an item's name, rarity and bonuses
      description: Stateless, and open for a public ruleset.
      security: [{}, {key: []}]
      parameters:
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ItemAppraisalRequest'}
      responses:
        '200':
          description: The appraisal.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ItemAppraisal'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    ItemId:
      type: string
      description: For equipment, the piece's own id, which it keeps for life. For anything else, its base.
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-expected: must hold no control character
      x-expected-fr: ne doit contenir aucun caractère de contrôle
      example: longSword~88412
    Quantity:
      type: integer
      format: int32
      minimum: 1
      maximum: 2147483647
      default: 1
    Slots:
      type: integer
      format: int32
      description: A number of bag slots. Where it is `freeSlots`, it is for realms with an external bag, and only those.
      minimum: 0
      maximum: 10000
    Upgrade:
      type: integer
      format: int32
      description: The +N.
      minimum: 0
      maximum: 1000
    ItemRoll:
      type: object
      additionalProperties: false
      required: [key]
      properties:
        key: {$ref: 'common.yaml#/components/schemas/Id'}
        roll: {type: integer, format: int32, minimum: 1, maximum: 100, default: 1}
    ItemSpec:
      type: object
      additionalProperties: false
      description: Only equipment has more than a `base`. `property` is one that the forge adds.
      required: [base]
      properties:
        base: {$ref: 'common.yaml#/components/schemas/Id'}
        quality: {$ref: 'common.yaml#/components/schemas/Id'}
        property: {$ref: 'common.yaml#/components/schemas/Id'}
        prefix: {$ref: '#/components/schemas/ItemRoll'}
        stat: {$ref: '#/components/schemas/ItemRoll'}
        upgrade: {$ref: '#/components/schemas/Upgrade'}
      example: {base: battleAxe, quality: flawless, prefix: {key: poison, roll: 3}}
    ItemAppraisalRequest:
      type: object
      additionalProperties: false
      required: [item]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        item: {$ref: '#/components/schemas/ItemSpec'}
      example:
        item: {base: battleAxe, quality: flawless, prefix: {key: poison, roll: 3}}
    ItemAppraisal:
      type: object
      description: >-
        `name` follows `Accept-Language`, in any language that the ruleset has. An item with no `type` has `other`.
        `ruleset` is the version that appraised it: for a stored item whose key has
        left the realm's ruleset, the last that defined it. Only the appraisal route gives `draft` and `comparison`.
      required: [ruleset, base, type, name, names, rarity, colour, contested, damageBonus]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        base: {$ref: 'common.yaml#/components/schemas/Id'}
        type: {$ref: 'common.yaml#/components/schemas/Id'}
        name: {type: string}
        names: {$ref: '#/components/schemas/ItemNames'}
        rarity:
          type: string
          description: 'The set grows. Lowest first: `common`, `magic`, `rareMagic`, `epicMagic`, `unique`, `legendary`. A ruleset may add its own.'
        colour: {type: string, description: The rarity's colour in the ruleset.}
        contested: {type: boolean, description: 'Whether it is drawn for, and goes to the loot list.'}
        quality: {$ref: 'common.yaml#/components/schemas/Id'}
        property: {$ref: 'common.yaml#/components/schemas/Id'}
        prefix: {$ref: '#/components/schemas/ItemAttribute'}
        stat: {$ref: '#/components/schemas/ItemAttribute'}
        upgrade: {$ref: '#/components/schemas/Upgrade'}
        damageBonus: {type: integer, format: int32, minimum: 0, description: 'From quality and prefix, without +N.'}
        absorptionBonus: {type: integer, format: int32, minimum: 0, description: Physical absorption from quality.}
        requirement: {type: integer, format: int32, minimum: 0, description: What wielding it requires.}
        stack: {type: integer, format: int32, minimum: 2, maximum: 2147483647, description: How many units share a slot. Absent if it is 1.}
        tradeable: {type: boolean, description: 'Present, and false, only if it cannot pass to another character.'}
        data: {type: object, description: 'The item''s `data` in the ruleset, if it has any.'}
        comparison: {$ref: '#/components/schemas/ItemAppraisal'}
        differences: {$ref: '#/components/schemas/ItemDifferences'}
      example:
        ruleset: default@1
        base: battleAxe
        type: weapon
        name: Flawless Battle Axe of Poison
        names: {en: Flawless Battle Axe of Poison, fr: Hache de Bataille Parfaite de Poison}
        rarity: magic
        colour: green
        contested: false
        quality: flawless
        prefix: {key: poison, name: Poison, roll: 3, value: 15, epic: false}
        damageBonus: 2
    ItemNames:
      type: object
      required: [en, fr]
      properties:
        en: {type: string}
        fr: {type: string}
    ItemAttribute:
      type: object
      required: [key, name, roll, value, epic]
      properties:
        key: {$ref: 'common.yaml#/components/schemas/Id'}
        name: {type: string}
        roll: {type: integer, format: int32, minimum: 1, maximum: 100}
        value: {type: integer, format: int32, minimum: 0, description: The value shown to the player.}
        epic: {type: boolean, description: Whether that value reaches the attribute's threshold.}
    ItemDifferences:
      type: object
      description: In a comparison only. The answer minus the comparison.
      required: [damageBonus, absorptionBonus, requirement]
      properties:
        damageBonus: {type: integer, format: int32}
        absorptionBonus: {type: integer, format: int32}
        requirement: {type: integer, format: int32}
    ItemStack:
      type: object
      description: Units of one item. A piece of equipment is a stack of one.
      required: [itemId, quantity, item]
      properties:
        itemId: {$ref: '#/components/schemas/ItemId'}
        quantity: {$ref: 'common.yaml#/components/schemas/Amount'}
        item: {$ref: '#/components/schemas/ItemAppraisal'}
    HolderWarnings:
      type: array
      description: Only in a realm with an external bag, and absent if there are none. The command took effect all the same.
      maxItems: 100
      items: {$ref: '#/components/schemas/HolderWarning'}
    HolderWarning:
      type: object
      description: The game used a piece as one character's, and the ledger had last recorded it with `holder`.
      required: [code, itemId, holder, text]
      properties:
        code: {type: string, description: 'The set grows. Known: `heldByAnother`.'}
        itemId: {$ref: '#/components/schemas/ItemId'}
        holder: {$ref: 'common.yaml#/components/schemas/Id'}
        text: {type: string}
      example:
        code: heldByAnother
        itemId: longSword~88412
        holder: bo
        text: The ledger last recorded this piece with bo, not ada. Check that the game has not duplicated it.
    ItemsToCreate:
      type: object
      additionalProperties: false
      description: Each unit of equipment gets an id of its own, and a command creates 1,000 pieces at most.
      required: [item]
      properties:
        item: {$ref: '#/components/schemas/ItemSpec'}
        quantity: {$ref: '#/components/schemas/Quantity'}
      example: {item: {base: largeHealthPotion}, quantity: 3}
    ItemsToTake:
      type: object
      additionalProperties: false
      required: [itemId]
      properties:
        itemId: {$ref: '#/components/schemas/ItemId'}
        quantity: {$ref: '#/components/schemas/Quantity'}
      example: {itemId: ironOre, quantity: 2}
    Delivery:
      type: object
      description: >-
        Where some items went, and why. `character` is absent while a vote decides. `groundItem` and `vote` go with
        their destinations, and `expiresAt` with both.
      required: [itemId, quantity, item, destination, reason, text]
      properties:
        itemId: {$ref: '#/components/schemas/ItemId'}
        quantity: {$ref: 'common.yaml#/components/schemas/Amount'}
        item: {$ref: '#/components/schemas/ItemAppraisal'}
        destination:
          type: string
          description: 'The set grows. Known: `bag`, `externalBag`, `ground`, `lootList`, `mail`, `vote`.'
        character: {$ref: 'common.yaml#/components/schemas/Id'}
        sharing:
          type: string
          description: >-
            How a drop's character was chosen. The set grows. Known: `killer`, `roundRobin`, `random`, `alone`,
            `contestedRotation`, `needGreed`.
        reason:
          type: string
          description: >-
            Why it went there. The set grows. Known: `pickedUp`, `pickupOff`, `neverPickedUp`, `filteredOut`,
            `bagFull`, `slotsKeptFree`, `contested`, `listed`, `lootListFull`, `requested`.
        text: {type: string, description: 'Both, in words.'}
        groundItem: {$ref: 'common.yaml#/components/schemas/Id'}
        expiresAt: {type: string, format: date-time}
        vote: {$ref: 'common.yaml#/components/schemas/Id'}
    Deliveries:
      type: object
      required: [ruleset, items]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        items:
          type: array
          maxItems: 2000
          items: {$ref: '#/components/schemas/Delivery'}
