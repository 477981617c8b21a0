# Shops, recipes, chests and daily gifts.
paths:
  offers:
    get:
      operationId: listOffers
      tags: [Economy]
      x-resource: Offers
      x-roles: [designer, game, support, player]
      summary: List the offers by key, with what is left of a character's limits
      description: >-
        A player's token sees only those marked `forPlayers`.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      responses:
        '200':
          description: A page of offers.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OfferPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  purchases:
    post:
      operationId: purchaseOffer
      tags: [Economy]
      x-resource: Offers
      x-roles: [designer, game, player]
      summary: Take an offer's cost and pay its reward, all or none
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: purchase-offer-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PurchaseRequest'}
      responses:
        '200':
          description: What was paid and received.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Purchase'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    OfferAmounts:
      type: object
      description: '`items` are counted by key. Only a reward has a `table`.'
      properties:
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        materials: {$ref: 'bag.yaml#/components/schemas/Counts'}
        items: {$ref: 'bag.yaml#/components/schemas/Counts'}
        table: {$ref: 'common.yaml#/components/schemas/Id'}
    CharacterOffer:
      type: object
      description: '`remaining` is absent if there is no limit, and `resetsAt` if the limit never resets.'
      required: [offer, name, cost, reward, forPlayers]
      properties:
        offer: {$ref: 'common.yaml#/components/schemas/Id'}
        name: {type: string, description: Its key if it has no name.}
        cost: {$ref: '#/components/schemas/OfferAmounts'}
        reward: {$ref: '#/components/schemas/OfferAmounts'}
        forPlayers: {type: boolean}
        limit: {$ref: '#/components/schemas/OfferLimit'}
        remaining: {$ref: 'common.yaml#/components/schemas/Amount'}
        resetsAt: {type: string, format: date-time}
      example:
        offer: dailyGift
        name: Daily gift
        cost: {}
        reward: {gold: 100}
        forPlayers: true
        limit: {count: 1, per: day}
        remaining: 1
        resetsAt: '2026-01-06T00:00:00Z'
    OfferLimit:
      type: object
      required: [count, per]
      properties:
        count: {$ref: 'common.yaml#/components/schemas/Amount'}
        per: {type: string, description: 'The set grows. Known: `day`, `week`, `ever`.'}
    OfferPage:
      type: object
      required: [ruleset, items]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/CharacterOffer'}
        nextCursor: {type: string, description: Absent on the last page.}
    PurchaseRequest:
      type: object
      additionalProperties: false
      description: >-
        `itemIds` are the pieces that pay for the equipment in the cost. `maxCost` is the most that the whole purchase may
        cost, and allows none of what it leaves out. A player's token gives no `reason` or `note`.
      required: [offer]
      properties:
        offer: {$ref: 'common.yaml#/components/schemas/Id'}
        times: {type: integer, format: int32, minimum: 1, maximum: 100, default: 1}
        itemIds:
          type: array
          maxItems: 1000
          items: {$ref: 'items.yaml#/components/schemas/ItemId'}
        maxCost: {$ref: '#/components/schemas/CostCeiling'}
        overflow: {$ref: 'transactions.yaml#/components/schemas/OverflowChoice'}
        freeSlots: {$ref: 'items.yaml#/components/schemas/Slots'}
        reason: {$ref: 'ledger.yaml#/components/schemas/LedgerReason'}
        note: {$ref: 'bag.yaml#/components/schemas/LedgerNote'}
      example: {offer: potion, times: 2, maxCost: {gold: 100}}
    CostCeiling:
      type: object
      additionalProperties: false
      properties:
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        materials: {$ref: 'bag.yaml#/components/schemas/Counts'}
        items: {$ref: 'bag.yaml#/components/schemas/Counts'}
    Purchase:
      type: object
      description: '`id` is its transaction. `remaining` is what is left of the limit, if there is one.'
      required: [id, ruleset, offer, times, paid, received, balances]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        offer: {$ref: 'common.yaml#/components/schemas/Id'}
        times: {type: integer, format: int32, minimum: 1, maximum: 100}
        paid: {$ref: 'transactions.yaml#/components/schemas/TransactionStepResult'}
        received: {$ref: 'transactions.yaml#/components/schemas/TransactionStepResult'}
        remaining: {$ref: 'common.yaml#/components/schemas/Amount'}
        balances: {$ref: 'bag.yaml#/components/schemas/Balances'}
        warnings: {$ref: 'items.yaml#/components/schemas/HolderWarnings'}
      example:
        id: AZuNflxAo_HC1OX2
        ruleset: avalon@2
        offer: potion
        times: 2
        paid: {from: ada, gold: 100, items: [], mailed: []}
        received:
          to: ada
          items:
            - itemId: largeHealthPotion
              quantity: 2
              item:
                ruleset: avalon@2
                base: largeHealthPotion
                type: largePotion
                name: Large Health Potion
                names: {en: Large Health Potion, fr: Grande Potion de Vie}
                rarity: common
                colour: white
                contested: false
                damageBonus: 0
          mailed: []
        balances: {gold: 3378, xp: 0, investmentPoints: 0, materials: {iron: 2}, shards: {poison: 8}}
