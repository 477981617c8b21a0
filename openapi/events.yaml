paths:
  events:
    get:
      operationId: listEvents
      tags: [Realms]
      x-resource: Events
      x-roles: [designer, game]
      summary: Read what has happened in a realm, waiting for it if need be
      description: >-
        Events are numbered from 1 with no gap, in the order that they became visible, so none is ever skipped. A
        cursor whose next event has been pruned gives 410.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/After'}
        - {$ref: '#/components/parameters/Wait'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
      responses:
        '200':
          description: The events after the cursor; none if the wait ran out.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    After:
      name: after
      in: query
      description: The cursor, which is the `number` of the last event handled. Unless given, the oldest kept comes first.
      schema: {$ref: 'common.yaml#/components/schemas/Amount'}
      example: 0
    Wait:
      name: wait
      in: query
      description: Seconds to hold the request while there is no event.
      schema: {type: integer, format: int32, minimum: 0, maximum: 15, default: 0}
  schemas:
    RealmEvent:
      type: object
      description: The last event of a command that moved anything has its `transaction`, and all its `movements`.
      required: [number, at, type, data]
      properties:
        number: {$ref: 'common.yaml#/components/schemas/Amount'}
        at: {type: string, format: date-time}
        type:
          type: string
          description: >-
            The set grows. Known: `xpAwarded`, `killPaid`, `voteOpened`, `voteEnded`, `itemMailed`,
            `groundItemExpired`, `forgeOrderReady`, `equipmentChanged`, `bountyPosted`, `bountyRaised`,
            `treasuryPaid`, `bountySettled`, `transactionPosted`, `characterErased`.
        data: {type: object, description: The manual's page on realms lists each type's fields.}
        transaction: {$ref: 'common.yaml#/components/schemas/Id'}
        movements:
          type: array
          maxItems: 1000000
          items: {$ref: 'ledger.yaml#/components/schemas/LedgerEntry'}
      example:
        number: 7
        at: '2026-01-05T09:30:00Z'
        type: forgeOrderReady
        data: {order: 0d5c1f7e42a94b0f8e6a3c2b1d9e7f55, character: ada, itemId: longSword~88412}
    EventPage:
      type: object
      description: '`nextAfter` goes in `after` of the next request.'
      required: [items, nextAfter]
      properties:
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/RealmEvent'}
        nextAfter: {$ref: 'common.yaml#/components/schemas/Amount'}
