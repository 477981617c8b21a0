# What only a sandbox may do. A live realm answers `notASandbox`, whatever the key.
paths:
  forgeSkip:
    post:
      operationId: skipForgeWait
      tags: [Loot]
      x-resource: Forge
      x-roles: [designer, game]
      summary: In a sandbox, skip the wait for a forge order
      description: >-
        An order that is already ready stays as it is. A live realm refuses it with `notASandbox`.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'realms.yaml#/components/parameters/Character'}
        - {$ref: 'forge.yaml#/components/parameters/Order'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: skip-forge-wait-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WaitSkip'}
      responses:
        '200':
          description: The order as it now is.
          content:
            application/json:
              schema: {$ref: 'forge.yaml#/components/schemas/ForgeOrder'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  voteSkip:
    post:
      operationId: skipVoteWait
      tags: [Loot]
      x-resource: Votes
      x-roles: [designer, game]
      summary: In a sandbox, skip the wait for a vote
      description: >-
        With no time left it ends, and silence counts as greed. A vote that has already ended stays as it is.
        A live realm refuses it with `notASandbox`.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'votes.yaml#/components/parameters/Vote'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: skip-vote-wait-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WaitSkip'}
      responses:
        '200':
          description: The vote as it now is.
          content:
            application/json:
              schema: {$ref: 'votes.yaml#/components/schemas/Vote'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    WaitSkip:
      type: object
      additionalProperties: false
      properties:
        seconds:
          type: integer
          format: int32
          minimum: 1
          maximum: 31536000
          description: How much of the wait to skip. All that is left of it, unless given.
          example: 3600
      example: {}
