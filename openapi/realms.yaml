paths:
  realms:
    get:
      operationId: listRealms
      tags: [Realms]
      x-resource: Realms
      x-roles: [designer, game, support]
      summary: List the realms that the key may use, by id
      parameters:
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
      responses:
        '200':
          description: A page of realms.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RealmPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  realm:
    put:
      operationId: putRealm
      tags: [Realms]
      x-resource: Realms
      x-roles: [designer]
      summary: Start here, 2 of 5. Create a realm, or change its ruleset
      description: >-
        A realm is one game world: its characters, what they hold, and the ledger of how they came by it.
      parameters:
        - {$ref: '#/components/parameters/Realm'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RealmSettings'}
      responses:
        '200':
          description: The realm as it now is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Realm'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    get:
      operationId: getRealm
      tags: [Realms]
      x-resource: Realms
      x-roles: [designer, game, support]
      summary: Read a realm
      parameters:
        - {$ref: '#/components/parameters/Realm'}
      responses:
        '200':
          description: The realm.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Realm'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  characters:
    post:
      operationId: importCharacters
      tags: [Realms]
      x-resource: Imports
      x-roles: [designer, game]
      summary: Start here, 3 of 5. Create up to 1,000 characters with their balances and items, all or none
      description: >-
        This is how players move in. For one new character, a PUT of it is enough.
      parameters:
        - {$ref: '#/components/parameters/Realm'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: import-characters-1
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CharacterImport'}
      responses:
        '200':
          description: They all exist.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportedCharacters'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    get:
      operationId: listCharacters
      tags: [Realms]
      x-resource: Characters
      x-roles: [designer, game, support]
      summary: List a realm's characters, by id
      parameters:
        - {$ref: '#/components/parameters/Realm'}
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
      responses:
        '200':
          description: A page of characters.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CharacterPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  character:
    put:
      operationId: putCharacter
      tags: [Realms]
      x-resource: Characters
      x-roles: [designer, game]
      summary: Create a character, or replace its profile
      description: >-
        Its balances and belongings stay as they are.
      parameters:
        - {$ref: '#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Character'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CharacterProfile'}
      responses:
        '200':
          description: The character as it now is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RealmCharacter'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    get:
      operationId: getCharacter
      tags: [Realms]
      x-resource: Characters
      x-roles: [designer, game, support, player]
      summary: Read a character and its balances
      parameters:
        - {$ref: '#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Character'}
      responses:
        '200':
          description: The character.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RealmCharacter'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    Realm:
      name: realm
      in: path
      required: true
      schema: {$ref: 'common.yaml#/components/schemas/Id'}
      example: avalon
    Character:
      name: character
      in: path
      required: true
      schema: {$ref: 'common.yaml#/components/schemas/Id'}
      example: ada
  schemas:
    RealmSettings:
      type: object
      additionalProperties: false
      description: >-
        `ruleset` is a name to follow or a version to pin. What is left out stays as it is, and a new realm follows
        `default`. `sandbox` and `externalBag` are fixed at creation.
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        sandbox: {type: boolean, description: 'Whether designers may use it. Unless given, whether a designer creates it.'}
        externalBag: {type: boolean, description: Whether the game keeps the bags. False unless given.}
      example: {ruleset: avalon, sandbox: true}
    Realm:
      type: object
      description: '`ruleset` is as it was set, and `rulesetInForce` is the version that this means now.'
      required: [id, ruleset, rulesetInForce, sandbox, externalBag]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        rulesetInForce: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        sandbox: {type: boolean}
        externalBag: {type: boolean}
      example: {id: avalon, ruleset: avalon, rulesetInForce: avalon@2, sandbox: true, externalBag: false}
    RealmPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/Realm'}
        nextCursor: {type: string, description: Absent on the last page.}
    CharacterProfile:
      type: object
      additionalProperties: false
      description: >-
        The game owns levels, unless the ruleset has a track named `xp`. With no `level` it is 1, and with no `race` that is `none`, which no XP award accepts. No
        `camp` means none, and no `maxActionPoints` means the race's birth value.
      properties:
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        race: {$ref: 'common.yaml#/components/schemas/Id'}
        camp: {$ref: 'common.yaml#/components/schemas/Id'}
        maxActionPoints: {$ref: 'xp.yaml#/components/schemas/ActionPoints'}
      example: {level: 5, race: human, camp: humans}
    CharacterImport:
      type: object
      additionalProperties: false
      description: The characters may have 10,000 pieces of equipment between them.
      required: [characters]
      properties:
        characters:
          type: array
          minItems: 1
          maxItems: 1000
          items: {$ref: '#/components/schemas/CharacterToImport'}
        overflow: {$ref: 'transactions.yaml#/components/schemas/OverflowChoice'}
        reason: {$ref: 'ledger.yaml#/components/schemas/LedgerReason'}
        note: {$ref: 'bag.yaml#/components/schemas/LedgerNote'}
      example:
        reason: migration
        characters:
          - id: ada
            level: 4
            race: human
            gold: 5000
            materials: {iron: 10, coal: 5}
            shards: {poison: 10}
            items: [{item: {base: longSword, prefix: {key: poison, roll: 1}}, itemId: longSword~88412}, {item: {base: largeHealthPotion}}]
          - {id: bo, level: 4, race: angel}
          - {id: cy, level: 12, race: human, gold: 900}
    CharacterToImport:
      type: object
      additionalProperties: false
      description: The profile is as in a PUT of the character, and `slots` as in a PUT of its bag. The levels that its XP has reached pay no reward.
      required: [id]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        race: {$ref: 'common.yaml#/components/schemas/Id'}
        camp: {$ref: 'common.yaml#/components/schemas/Id'}
        maxActionPoints: {$ref: 'xp.yaml#/components/schemas/ActionPoints'}
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        tracks: {$ref: 'levels.yaml#/components/schemas/TrackAmounts'}
        investmentPoints: {$ref: 'common.yaml#/components/schemas/Amount'}
        materials: {$ref: 'bag.yaml#/components/schemas/Counts'}
        shards: {$ref: 'bag.yaml#/components/schemas/Counts'}
        slots: {$ref: 'items.yaml#/components/schemas/Slots'}
        items:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/ItemToImport'}
    ItemToImport:
      type: object
      additionalProperties: false
      description: One piece of equipment may keep the game's own id, as an `itemId` of the form `base~id`.
      required: [item]
      properties:
        item: {$ref: 'items.yaml#/components/schemas/ItemSpec'}
        quantity: {$ref: 'items.yaml#/components/schemas/Quantity'}
        itemId: {$ref: 'items.yaml#/components/schemas/ItemId'}
    ImportedCharacters:
      type: object
      description: '`mailed` counts the units that did not fit in bags.'
      required: [ruleset, created, mailed]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        created: {$ref: 'common.yaml#/components/schemas/Amount'}
        mailed: {$ref: 'common.yaml#/components/schemas/Amount'}
      example: {ruleset: avalon@2, created: 3, mailed: 0}
    RealmCharacter:
      type: object
      required: [id, level, race, xp, investmentPoints, gold, turnsOnEnemyPlanes]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        race: {$ref: 'common.yaml#/components/schemas/Id'}
        camp: {$ref: 'common.yaml#/components/schemas/Id'}
        maxActionPoints: {$ref: 'xp.yaml#/components/schemas/ActionPoints'}
        xp: {$ref: 'common.yaml#/components/schemas/Amount'}
        investmentPoints: {$ref: 'common.yaml#/components/schemas/Amount'}
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        turnsOnEnemyPlanes: {$ref: 'common.yaml#/components/schemas/Amount'}
        tracks: {$ref: 'levels.yaml#/components/schemas/TrackStandings'}
      example: {id: ada, level: 5, race: human, xp: 14, investmentPoints: 14, gold: 40, turnsOnEnemyPlanes: 0}
    CharacterPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/RealmCharacter'}
        nextCursor: {type: string, description: Absent on the last page.}
