# A realm as a whole: where things come from, and who holds them.
paths:
  economy:
    get:
      operationId: getEconomy
      tags: [Economy]
      x-resource: Reports
      x-roles: [designer, game, support]
      summary: Sum up what entered and left the game, by reason, character or day
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/ReportedAsset'}
        - {$ref: '#/components/parameters/AssetKind'}
        - {$ref: '#/components/parameters/Grouping'}
        - {$ref: 'ledger.yaml#/components/parameters/From'}
        - {$ref: 'ledger.yaml#/components/parameters/Until'}
        - {$ref: '#/components/parameters/ReportRows'}
      responses:
        '200':
          description: The report, which includes every command that has been answered.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EconomyReport'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  holdings:
    get:
      operationId: listHoldings
      tags: [Economy]
      x-resource: Reports
      x-roles: [designer, game]
      summary: Read all that every account holds, as of one event
      description: >-
        Every page is of the same moment, which is just after the event `eventNumber`. The `movements` of the later events
        keep a copy right.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
      responses:
        '200':
          description: A page of the snapshot. It may have fewer rows than the limit, and still not be the last.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HoldingPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    ReportedAsset:
      name: asset
      in: query
      description: '`gold`, `xp`, `investmentPoints`, `renown`, or the key of a currency, an item, a material, a shard or a track.'
      schema: {type: string, minLength: 1, maxLength: 64, default: gold}
    AssetKind:
      name: kind
      in: query
      description: What `asset` is the key of. Unless given, it is the first of these that has such a key.
      schema: {type: string, enum: [currency, item, material, shard, track]}
    Grouping:
      name: by
      in: query
      schema: {type: string, enum: [reason, character, day], default: reason}
    ReportRows:
      name: limit
      in: query
      description: The most rows to give. The largest are kept, or the latest days.
      schema: {type: integer, format: int32, minimum: 1, maximum: 1000, default: 1000}
  schemas:
    EconomyReport:
      type: object
      description: >-
        By `reason` and by `day` (UTC, oldest first), `in` and `out` are what entered and left the game. By `character`
        they are what each gained and lost, trades included, the largest gain first. `totalRows` counts those past the limit too.
      required: [asset, kind, by, rows, totalRows]
      properties:
        asset: {type: string}
        kind: {type: string, description: 'The set grows. Known: `gold`, `xp`, `investmentPoints`, `renown`, `currency`, `item`, `material`, `shard`, `track`.'}
        by: {type: string}
        rows:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/EconomyRow'}
        totalRows: {$ref: 'common.yaml#/components/schemas/Amount'}
      example:
        asset: gold
        kind: gold
        by: reason
        rows: [{key: kill, in: 1200, out: 0}, {key: shop, in: 0, out: 450}]
        totalRows: 2
    EconomyRow:
      type: object
      description: A sum above the largest amount is given as that amount.
      required: [key, in, out]
      properties:
        key: {type: string}
        in: {$ref: 'common.yaml#/components/schemas/Amount'}
        out: {$ref: 'common.yaml#/components/schemas/Amount'}
    HoldingPage:
      type: object
      required: [eventNumber, items]
      properties:
        eventNumber: {$ref: 'common.yaml#/components/schemas/Amount'}
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/Holding'}
        nextCursor: {type: string, description: Absent on the last page.}
      example:
        eventNumber: 7
        items: [{account: {kind: character, owner: ada}, asset: gold, quantity: 40}]
    Holding:
      type: object
      description: '`asset` and `key` are as in a ledger entry.'
      required: [account, asset, quantity]
      properties:
        account: {$ref: 'ledger.yaml#/components/schemas/LedgerAccount'}
        asset: {type: string}
        key: {type: string}
        quantity: {$ref: 'common.yaml#/components/schemas/Amount'}
