# What a player is owed as a person: access, a copy of the data, and erasure.
paths:
  tokens:
    post:
      operationId: createPlayerToken
      tags: [Keys]
      x-resource: PlayerTokens
      x-roles: [game]
      summary: Make a token with which a web page acts for one character
      description: >-
        It is sent as a bearer key, and may call the operations whose `x-roles` has `player`, for its own character. It
        ends early if the key that made it is revoked, or the character is erased. Asking again is harmless, so this needs no
        `Idempotency-Key`.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayerTokenRequest'}
      responses:
        '200':
          description: The token, which is not stored.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerToken'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  export:
    get:
      operationId: exportCharacter
      tags: [Realms]
      x-resource: Privacy
      x-roles: [designer, game, support]
      summary: Read all that is held about a character
      description: >-
        A history of more than 20,000 entries goes on with `nextCursor`.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      responses:
        '200':
          description: The data.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CharacterExport'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  erasure:
    post:
      operationId: eraseCharacter
      tags: [Realms]
      x-resource: Privacy
      x-roles: [game, support]
      summary: Erase a character, for good
      description: >-
        Its holdings go to a sink, and it leaves its parties and votes. Its id is then replaced by a random alias, and the
        notes of its entries are removed, everywhere. Until that is done, creating the same id is refused with 409.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {name: character, in: path, required: true, schema: {$ref: 'common.yaml#/components/schemas/Id'}, example: cy}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: erase-character-1
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ErasureRequest'}
      responses:
        '200':
          description: The character is gone.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Erasure'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    PlayerTokenRequest:
      type: object
      additionalProperties: false
      properties:
        seconds: {type: integer, format: int32, minimum: 1, maximum: 86400, default: 3600}
      example: {seconds: 900}
    PlayerToken:
      type: object
      required: [token, expiresAt]
      properties:
        token: {type: string}
        expiresAt: {type: string, format: date-time}
      example: {token: eyJhbGciOiJIUzI1NiJ9.e30.c2lnbmF0dXJl, expiresAt: '2026-01-05T09:45:00Z'}
    CharacterExport:
      type: object
      description: '`history` is newest first. Every other field is whole on each page.'
      required: [character, balances, settings, bag, lootList, mail, forge, parties, votes, purchases, history]
      properties:
        character: {$ref: 'realms.yaml#/components/schemas/RealmCharacter'}
        balances: {$ref: 'bag.yaml#/components/schemas/Balances'}
        settings: {$ref: '#/components/schemas/ExportedSettings'}
        bag:
          type: array
          maxItems: 1000000
          items: {$ref: 'items.yaml#/components/schemas/ItemStack'}
        lootList:
          type: array
          maxItems: 1000000
          items: {$ref: 'items.yaml#/components/schemas/ItemStack'}
        mail:
          type: array
          maxItems: 1000000
          items: {$ref: 'items.yaml#/components/schemas/ItemStack'}
        forge:
          type: array
          description: The pieces that it has left at the forge.
          maxItems: 1000000
          items: {$ref: 'items.yaml#/components/schemas/ItemStack'}
        parties:
          type: array
          maxItems: 1000000
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        votes:
          type: array
          maxItems: 1000000
          items: {$ref: '#/components/schemas/ExportedVote'}
        purchases:
          type: array
          maxItems: 1000000
          items: {$ref: '#/components/schemas/ExportedPurchase'}
        pity: {$ref: 'levels.yaml#/components/schemas/PityCounts'}
        highestLevels:
          type: object
          description: By track, the highest level that it has reached.
          maxProperties: 1000000
          additionalProperties: {$ref: 'progression-rules.yaml#/components/schemas/TrackLevel'}
        modifiers:
          type: array
          description: The ids of its personal modifiers.
          maxItems: 1000000
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        history:
          type: array
          maxItems: 20000
          items: {$ref: 'ledger.yaml#/components/schemas/LedgerEntry'}
        nextCursor: {type: string, description: Absent on the last page.}
    ExportedSettings:
      type: object
      description: Of the bag and of auto-pickup. What is absent has never been set.
      required: [autoPickup, keepFreeSlots]
      properties:
        slots: {$ref: 'items.yaml#/components/schemas/Slots'}
        autoPickup: {type: boolean}
        categories:
          type: array
          maxItems: 1000
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        keepFreeSlots: {$ref: 'items.yaml#/components/schemas/Slots'}
    ExportedVote:
      type: object
      description: '`choice` is absent if the character did not vote, and `won` while the vote is open.'
      required: [vote, itemId]
      properties:
        vote: {$ref: 'common.yaml#/components/schemas/Id'}
        itemId: {$ref: 'items.yaml#/components/schemas/ItemId'}
        choice: {type: string}
        won: {type: boolean}
    ExportedPurchase:
      type: object
      required: [transaction, offer, times, at]
      properties:
        transaction: {$ref: 'common.yaml#/components/schemas/Id'}
        offer: {$ref: 'common.yaml#/components/schemas/Id'}
        times: {$ref: 'common.yaml#/components/schemas/Amount'}
        at: {type: string, format: date-time}
    ErasureRequest:
      type: object
      additionalProperties: false
      description: It takes no note, since that could name the player.
      properties:
        reason: {$ref: 'ledger.yaml#/components/schemas/LedgerReason'}
      example: {reason: playerRequest}
    Erasure:
      type: object
      description: "`alias` stands for the character in other characters' histories."
      required: [alias]
      properties:
        alias: {$ref: 'common.yaml#/components/schemas/Id'}
      example: {alias: erased-5b0e3c7a9d1f42e68c4b2a1f}
