paths:
  kills:
    post:
      operationId: reportKill
      tags: [Loot]
      x-resource: Kills
      x-roles: [designer, game]
      summary: Start here, 4 of 5. Pay the gold and drops of a kill
      description: >-
        It rolls the drops, shares them out and writes the ledger, all or none. Send it again with the same key, and it
        gives the same answer and pays nothing. The example uses `realm`, the party that everyone is in.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: report-kill-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/KillReport'}
      responses:
        '200':
          description: Where each thing went, and why.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Kill'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  kill:
    get:
      operationId: getKill
      tags: [Loot]
      x-resource: Kills
      x-roles: [designer, game]
      summary: Read a kill's answer again
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Kill'}
      responses:
        '200':
          description: The answer as it was given.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Kill'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  minings:
    post:
      operationId: reportMining
      tags: [Loot]
      x-resource: Kills
      x-roles: [designer, game]
      summary: Hand a character the ore that it has mined
      description: >-
        Ore passes the character's auto-pickup filter, as a drop does.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: report-mining-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Mining'}
      responses:
        '200':
          description: Where the ore went.
          content:
            application/json:
              schema: {$ref: 'items.yaml#/components/schemas/Deliveries'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    Kill:
      name: kill
      in: path
      required: true
      schema: {$ref: 'common.yaml#/components/schemas/Id'}
      example: slime-4711
  schemas:
    KillReport:
      type: object
      additionalProperties: false
      description: >-
        Only the killer and the members in `near` take part, and no `party` means that the killer is alone. `gold`
        and `currencies` fix those amounts in place of the rolls. A `killId` pays once, whatever the idempotency key: the same report
        gives the first answer again, with `Idempotent-Replayed: true`, and another gives 409. With an external bag, `freeSlots` needs an entry for
        each of those taking part whose auto-pickup is on.
      required: [monster, killer]
      properties:
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        killer: {$ref: 'common.yaml#/components/schemas/Id'}
        party: {$ref: 'common.yaml#/components/schemas/Id'}
        near:
          type: array
          maxItems: 200
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        killId: {$ref: 'common.yaml#/components/schemas/Id'}
        freeSlots:
          type: object
          maxProperties: 201
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: 'items.yaml#/components/schemas/Slots'}
      example: {monster: slime, killer: ada, party: realm, near: [bo], killId: slime-4711}
    Kill:
      type: object
      description: >-
        `id` is the `killId`, if one was given. `currencies` are the totals, and each share of `gold` has that character's
        part of them. `/v1/simulate/kill` draws the same again from `ruleset`, `seed`, `partySize`, and the killer's `level`,
        `modifiers` and `pity` counts before the kill. The last two are absent if there were none.
      required: [id, ruleset, at, monster, killer, mode, seed, gold, drops]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        at: {type: string, format: date-time}
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        killer: {$ref: 'common.yaml#/components/schemas/Id'}
        party: {$ref: 'common.yaml#/components/schemas/Id'}
        mode: {type: string, description: The party's mode at the time.}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        gold:
          type: array
          maxItems: 201
          items: {$ref: '#/components/schemas/GoldShare'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        drops:
          type: array
          maxItems: 20000
          items: {$ref: 'items.yaml#/components/schemas/Delivery'}
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        partySize: {$ref: '#/components/schemas/PartySize'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
        pity: {$ref: 'levels.yaml#/components/schemas/PityCounts'}
        awards:
          type: array
          description: Absent if the ruleset has no `onKill` award.
          maxItems: 20100
          items: {$ref: 'levels.yaml#/components/schemas/KillAward'}
        levelsReached: {$ref: 'levels.yaml#/components/schemas/ReachedLevels'}
      example:
        id: slime-4711
        ruleset: avalon@2
        at: '2026-01-05T09:30:00Z'
        monster: slime
        killer: ada
        party: realm
        mode: random
        seed: '-4962768465676381896'
        gold: [{character: ada, amount: 3}, {character: bo, amount: 2}]
        drops: []
    PartySize:
      type: integer
      format: int32
      description: The members present. In a request, it is 1 unless given.
      minimum: 1
      maximum: 201
      example: 4
    GoldShare:
      type: object
      description: A character with `modifiers` gets `amountBeforeModifiers` times their `goldPercent`, rounded down.
      required: [character, amount]
      properties:
        character: {$ref: 'common.yaml#/components/schemas/Id'}
        amount: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        amountBeforeModifiers: {$ref: 'common.yaml#/components/schemas/Amount'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/AppliedModifiers'}
    Mining:
      type: object
      additionalProperties: false
      required: [ore]
      properties:
        ore: {$ref: 'common.yaml#/components/schemas/Id'}
        quantity: {$ref: 'items.yaml#/components/schemas/Quantity'}
        freeSlots: {$ref: 'items.yaml#/components/schemas/Slots'}
      example: {ore: ironOre, quantity: 2}
