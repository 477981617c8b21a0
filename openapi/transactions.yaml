# Several movements as one, and undoing them.
paths:
  transactions:
    post:
      operationId: postTransaction
      tags: [Economy]
      x-resource: Transactions
      x-roles: [designer, game]
      summary: Move things between characters, into the game and out of it, all or none
      description: >-
        Steps apply in order, so a later one may spend what an earlier one gave. Room in bags is judged at the end. Tables
        are drawn last of all, and what they give is mailed if it does not fit, so no refusal depends on luck.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: post-transaction-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TransactionRequest'}
      responses:
        '200':
          description: What each step moved, and the balances afterwards.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TransactionResult'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  transaction:
    get:
      operationId: getTransaction
      tags: [Economy]
      x-resource: Transactions
      x-roles: [designer, game, support]
      summary: Read the movements of any command
      description: >-
        Its id is in the `Transaction-Id` header of the command's answer, and in each of its ledger entries.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/TransactionId'}
      responses:
        '200':
          description: The transaction.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LedgerTransaction'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  reversal:
    get:
      operationId: previewReversal
      tags: [Economy]
      x-resource: Reversals
      x-roles: [designer, game, support]
      summary: See what a reversal would move back, changing nothing
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/TransactionId'}
      responses:
        '200':
          description: What a reversal with `shortfall` set to `partial` would do now.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reversal'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    post:
      operationId: reverseTransaction
      tags: [Economy]
      x-resource: Reversals
      x-roles: [designer, game, support]
      summary: Undo a transaction, a purchase, a grant, a consumption or a transfer
      description: >-
        It posts the opposite movements, once, and cannot itself be undone. It ignores `tradeable`, and mails what does
        not fit. A level's reward and a pity count stay as they are. If something has moved on, it is refused with 409 `assetsMovedOn` unless `shortfall` is `partial`.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/TransactionId'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: reverse-transaction-1
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReversalRequest'}
      responses:
        '200':
          description: What was moved back.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reversal'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    TransactionId:
      name: transaction
      in: path
      required: true
      schema: {$ref: 'common.yaml#/components/schemas/Id'}
      example: order-81
  schemas:
    OverflowChoice:
      type: string
      description: What becomes of items that do not fit in a bag. Unless it is `mail`, the whole command is refused.
      enum: [refuse, mail]
    TransactionRequest:
      type: object
      additionalProperties: false
      description: >-
        An `id` pays once for ever: the same body again gets the first answer, and another body gets 409. The steps may
        name 200 characters.
      required: [steps]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        reason: {$ref: 'ledger.yaml#/components/schemas/LedgerReason'}
        note: {$ref: 'bag.yaml#/components/schemas/LedgerNote'}
        overflow: {$ref: '#/components/schemas/OverflowChoice'}
        steps:
          type: array
          minItems: 1
          maxItems: 200
          items: {$ref: '#/components/schemas/TransactionStep'}
      example:
        id: order-81
        reason: shop
        overflow: mail
        steps:
          - {from: ada, gold: 50}
          - {to: ada, create: [{item: {base: largeHealthPotion}, quantity: 2}]}
    TransactionStep:
      type: object
      additionalProperties: false
      description: >-
        With no `from` it brings things into the game, and may `create` items or draw a `table`. With no `to` it takes
        things out. `items` come from the bag of `from`. XP, on any track, and investment points never pass between characters.
        `freeSlots` are those of `to`, once all that leaves its bag has left.
      properties:
        from: {$ref: 'common.yaml#/components/schemas/Id'}
        to: {$ref: 'common.yaml#/components/schemas/Id'}
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        tracks: {$ref: 'levels.yaml#/components/schemas/TrackAmounts'}
        investmentPoints: {$ref: 'common.yaml#/components/schemas/Amount'}
        materials: {$ref: 'bag.yaml#/components/schemas/Counts'}
        shards: {$ref: 'bag.yaml#/components/schemas/Counts'}
        items:
          type: array
          maxItems: 100
          items: {$ref: 'items.yaml#/components/schemas/ItemsToTake'}
        create:
          type: array
          maxItems: 100
          items: {$ref: 'items.yaml#/components/schemas/ItemsToCreate'}
        table: {$ref: 'common.yaml#/components/schemas/Id'}
        freeSlots: {$ref: 'items.yaml#/components/schemas/Slots'}
    TransactionResult:
      type: object
      required: [id, ruleset, steps, balances]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        steps:
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/TransactionStepResult'}
        balances:
          type: object
          description: For each character that a step names.
          maxProperties: 200
          additionalProperties: {$ref: 'bag.yaml#/components/schemas/Balances'}
        warnings: {$ref: 'items.yaml#/components/schemas/HolderWarnings'}
        levelsReached: {$ref: 'levels.yaml#/components/schemas/ReachedLevels'}
      example:
        id: order-81
        ruleset: default@1
        steps:
          - {from: ada, gold: 50, items: [], mailed: []}
        balances:
          ada: {gold: 10, xp: 0, investmentPoints: 0, materials: {}, shards: {}}
    TransactionStepResult:
      type: object
      description: >-
        What a step moved, with what its table gave. Amounts of 0 are left out. `mailed` is the part of `items` that did
        not fit in the bag. `/v1/simulate/kill` repeats a table's draw from `seed`, and each further draw from the next number.
        Give it `level` and the `pity` counts from before the first draw, which are here if the table depends on them.
      required: [items, mailed]
      properties:
        from: {$ref: 'common.yaml#/components/schemas/Id'}
        to: {$ref: 'common.yaml#/components/schemas/Id'}
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        tracks: {$ref: 'levels.yaml#/components/schemas/TrackAmounts'}
        investmentPoints: {$ref: 'common.yaml#/components/schemas/Amount'}
        materials: {$ref: 'bag.yaml#/components/schemas/Counts'}
        shards: {$ref: 'bag.yaml#/components/schemas/Counts'}
        items:
          type: array
          maxItems: 11100
          items: {$ref: 'items.yaml#/components/schemas/ItemStack'}
        mailed:
          type: array
          maxItems: 11100
          items: {$ref: '#/components/schemas/MailedItem'}
        table: {$ref: 'common.yaml#/components/schemas/Id'}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        pity: {$ref: 'levels.yaml#/components/schemas/PityCounts'}
    MailedItem:
      type: object
      required: [itemId, quantity]
      properties:
        itemId: {$ref: 'items.yaml#/components/schemas/ItemId'}
        quantity: {$ref: 'common.yaml#/components/schemas/Amount'}
    LedgerTransaction:
      type: object
      description: '`reverses` and `reversedBy` link a reversal and what it undid. `reversible` says whether it may still be reversed.'
      required: [id, at, cause, reason, by, reversible, movements]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        at: {type: string, format: date-time}
        cause: {type: string, description: As in a ledger entry.}
        reason: {$ref: 'ledger.yaml#/components/schemas/LedgerReason'}
        by: {type: string, description: As in a ledger entry.}
        note: {$ref: 'bag.yaml#/components/schemas/LedgerNote'}
        reversible: {type: boolean}
        reverses: {$ref: 'common.yaml#/components/schemas/Id'}
        reversedBy: {$ref: 'common.yaml#/components/schemas/Id'}
        movements:
          type: array
          description: Oldest first.
          maxItems: 1000000
          items: {$ref: 'ledger.yaml#/components/schemas/LedgerEntry'}
      example: {id: order-81, at: '2026-01-05T09:30:00Z', cause: transaction, reason: shop, by: shop-server, reversible: true, movements: []}
    ReversalRequest:
      type: object
      additionalProperties: false
      properties:
        shortfall:
          type: string
          description: With `partial`, it takes back what is still there, and returns nothing to a character who falls short.
          enum: [refuse, partial]
        reason: {$ref: 'ledger.yaml#/components/schemas/LedgerReason'}
        note: {$ref: 'bag.yaml#/components/schemas/LedgerNote'}
      example: {shortfall: partial, reason: refund}
    Reversal:
      type: object
      description: >-
        A preview has no `id`. It is `whole` if nothing falls short. `withheld` is what is not returned to those who fall
        short, or who have been erased.
      required: [reverses, whole, movements, shortfall, withheld]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        reverses: {$ref: 'common.yaml#/components/schemas/Id'}
        whole: {type: boolean}
        movements:
          type: array
          maxItems: 1000000
          items: {$ref: '#/components/schemas/AssetMovement'}
        shortfall:
          type: array
          maxItems: 1000000
          items: {$ref: '#/components/schemas/MissingAsset'}
        withheld:
          type: array
          maxItems: 1000000
          items: {$ref: '#/components/schemas/MissingAsset'}
      example:
        id: AZuNflxAo_HC1OX2
        reverses: order-81
        whole: true
        movements:
          - {from: {kind: bag, owner: ada}, to: {kind: source, owner: grants}, asset: item, key: largeHealthPotion, quantity: 2}
          - {from: {kind: sink, owner: consumed}, to: {kind: character, owner: ada}, asset: gold, quantity: 50}
        shortfall: []
        withheld: []
    AssetMovement:
      type: object
      description: '`asset` and `key` are as in a ledger entry.'
      required: [from, to, asset, quantity]
      properties:
        from: {$ref: 'ledger.yaml#/components/schemas/LedgerAccount'}
        to: {$ref: 'ledger.yaml#/components/schemas/LedgerAccount'}
        asset: {type: string}
        key: {type: string}
        quantity: {$ref: 'common.yaml#/components/schemas/Amount'}
    MissingAsset:
      type: object
      description: >-
        What a reversal cannot take from a character, or does not return to it. In `shortfall`, `movedTo` and `movedBy`
        are the account and the transaction of the piece's last movement, or of the character's last spending of the asset.
      required: [character, asset, quantity]
      properties:
        character: {$ref: 'common.yaml#/components/schemas/Id'}
        asset: {type: string}
        key: {type: string}
        quantity: {$ref: 'common.yaml#/components/schemas/Amount'}
        movedTo: {$ref: 'ledger.yaml#/components/schemas/LedgerAccount'}
        movedBy: {$ref: 'common.yaml#/components/schemas/Id'}
