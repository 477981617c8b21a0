paths:
  history:
    get:
      operationId: listCharacterHistory
      tags: [Realms]
      x-resource: Ledger
      x-roles: [designer, game, support, player]
      summary: List what came to or left a character, newest first
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - {$ref: '#/components/parameters/Asset'}
        - {$ref: '#/components/parameters/ItemFilter'}
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/From'}
        - {$ref: '#/components/parameters/Until'}
        - {$ref: '#/components/parameters/CauseFilter'}
        - {$ref: '#/components/parameters/ReasonFilter'}
        - {$ref: 'economy.yaml#/components/parameters/AssetKind'}
      responses:
        '200':
          description: A page of movements.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LedgerPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  ledger:
    get:
      operationId: listLedgerEntries
      tags: [Realms]
      x-resource: Ledger
      x-roles: [designer, game, support]
      summary: List a realm's movements, or follow one piece of equipment, newest first
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/EquipmentFilter'}
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/Asset'}
        - {$ref: '#/components/parameters/ItemFilter'}
        - {$ref: '#/components/parameters/From'}
        - {$ref: '#/components/parameters/Until'}
        - {$ref: '#/components/parameters/CauseFilter'}
        - {$ref: '#/components/parameters/ReasonFilter'}
        - {$ref: 'economy.yaml#/components/parameters/AssetKind'}
      responses:
        '200':
          description: A page of movements.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LedgerPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  audit:
    get:
      operationId: auditRealm
      tags: [Realms]
      x-resource: Audit
      x-roles: [designer, game, support]
      summary: Recompute every holding from the ledger, and report any difference
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Full'}
      responses:
        '200':
          description: The result, for one moment in time.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Audit'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    Asset:
      name: asset
      in: query
      description: >-
        Only movements of this kind of asset (`gold`, `xp`, `investmentPoints`, `item`, `equipment`, `material`, `shard`,
        `renown`, `currency` or `track`), or of the currency, item, material, shard or track that has this key.
      schema: {type: string, minLength: 1, maxLength: 64}
    From:
      name: from
      in: query
      description: Only movements at this moment or later.
      schema: {$ref: '#/components/schemas/Moment'}
      example: '2020-01-01'
    Until:
      name: until
      in: query
      description: Only movements before this moment.
      schema: {$ref: '#/components/schemas/Moment'}
      example: '2100-01-01'
    CauseFilter:
      name: cause
      in: query
      description: Only movements with this `cause`.
      schema: {$ref: 'common.yaml#/components/schemas/Id'}
      example: characterImport
    ReasonFilter:
      name: reason
      in: query
      description: Only movements with this `reason`.
      schema: {$ref: '#/components/schemas/LedgerReason'}
      example: migration
    ItemFilter:
      name: item
      in: query
      description: Only movements of this `itemId` or, given a base such as `longSword`, of any item of that base.
      schema: {$ref: 'items.yaml#/components/schemas/ItemId'}
    EquipmentFilter:
      name: equipment
      in: query
      description: Only movements of the piece with this `itemId`.
      schema: {$ref: 'items.yaml#/components/schemas/ItemId'}
    Full:
      name: full
      in: query
      description: Starts from the first entry, not from the last checkpoint.
      schema: {type: boolean, default: false}
  schemas:
    Moment:
      type: string
      description: A date and time with its offset, or a date alone for its midnight in UTC.
      maxLength: 40
      x-moment: true
      pattern: '^[0-9]{4}-[0-9]{2}-[0-9]{2}(T[0-9:.]{5,18}(Z|[+-][0-9]{2}:[0-9]{2}))?$'
      x-expected: must be a date such as 2026-01-05, or a time such as 2026-01-05T09:30:00Z. In a query, write any + as %2B
      x-expected-fr: doit être une date comme 2026-01-05, ou une heure comme 2026-01-05T09:30:00Z. Dans une URL, + s’écrit %2B
      example: '2026-01-05'
    LedgerReason:
      type: string
      description: A short key of the game's own, by which reports add movements up. Unless given, it is the cause.
      minLength: 1
      maxLength: 64
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-expected: must hold no control character
      x-expected-fr: ne doit contenir aucun caractère de contrôle
      example: shop
    LedgerAccount:
      type: object
      required: [kind, owner]
      properties:
        kind:
          type: string
          description: >-
            The set grows. Owned by a character: `character` (counted balances), `bag`, `lootList`, `mail`,
            `externalBag`. By the thing itself: `ground`, `vote`, `forge`. By a name: `source`, `sink`.
            By a kingdom: `treasury`. By a kingdom, a slash and an id: `escrow`, `hero`.
        owner:
          type: string
          description: >-
            Known sources: `experience`, `monsters`, `mines`, `grants`, `deposits`, `dismantling`, `newKingdoms`,
            `savedGames`, `kingdomIncome`, `heroIncome`, `grantedBounties`, `deeds`, `tables`, `offers`, `imports`.
            Known sinks: `death`, `decay`, `offers`, `erased`,
            `consumed`, `dismantling`, `enchantment`, `forge`, `kingdomSpending`, `heroSpending`, `warningFees`,
            `forfeitedBounties`, `departedHeroes`, `closedKingdoms`. A reversal moves things to a source, and from a sink.
    LedgerEntry:
      type: object
      description: An entry that release 1.0.0 wrote has no `transaction`, `reason` or `by`.
      required: [id, at, cause, ruleset, from, to, asset, quantity]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Amount'}
        at: {type: string, format: date-time}
        cause:
          type: string
          description: >-
            The command or timer. The set grows. Known: `xpAward`, `kill`, `mining`, `pickup`, `groundExpiry`, `voteEnd`,
            `deposit`, `claim`, `mailCollection`, `grant`, `consumption`, `transfer`, `dismantling`, `enchantment`,
            `forgeOrder`, `forgeCollection`, `kingdomFounding`, `kingdomImport`, `kingdomClosure`, `treasuryPayment`,
            `bountyPosting`, `bountyRaise`, `bountySettlement`, `heroIncome`, `heroSpending`, `heroDeparture`,
            `transaction`, `purchase`, `reversal`, `characterImport`, `erasure`, `award`.
        transaction: {$ref: 'common.yaml#/components/schemas/Id'}
        reason: {$ref: '#/components/schemas/LedgerReason'}
        by: {type: string, description: 'The name of the key, or `player` or `timer`.'}
        reference: {type: string, description: 'The kill, vote, forge order, crafted item, bounty, offer, award, level (as `track/level`) or reversed transaction, where there is one.'}
        fellFor: {type: string, description: 'For a ground item, the character whose drop it was.'}
        note: {type: string, description: The note that the game gave.}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        from: {$ref: '#/components/schemas/LedgerAccount'}
        to: {$ref: '#/components/schemas/LedgerAccount'}
        asset:
          type: string
          description: 'The set grows. Known: `gold`, `xp`, `investmentPoints`, `item`, `equipment`, `material`, `shard`, `renown`, `currency`, `track`.'
        key: {type: string, description: 'Which item (its `itemId`), material, shard, currency or track.'}
        quantity: {$ref: 'common.yaml#/components/schemas/Amount'}
      example:
        id: 12
        at: '2026-01-05T09:30:00Z'
        cause: kill
        reference: slime-4711
        ruleset: default@1
        from: {kind: source, owner: monsters}
        to: {kind: character, owner: ada}
        asset: gold
        quantity: 4
    LedgerPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/LedgerEntry'}
        nextCursor: {type: string, description: Absent on the last page.}
    Audit:
      type: object
      required: [balanced, entriesRead, differences]
      properties:
        balanced: {type: boolean}
        entriesRead: {$ref: 'common.yaml#/components/schemas/Amount'}
        differences:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/AuditDifference'}
      example: {balanced: true, entriesRead: 1200, differences: []}
    AuditDifference:
      type: object
      required: [account, asset, ledger, stored]
      properties:
        account: {$ref: '#/components/schemas/LedgerAccount'}
        asset: {type: string}
        key: {type: string}
        ledger: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        stored: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
