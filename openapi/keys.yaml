paths:
  caller:
    get:
      operationId: getCaller
      tags: [Keys]
      x-resource: Keys
      x-roles: [designer, game, support]
      summary: Check the key that is sent, and read its name and role
      responses:
        '200':
          description: The key is in force.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CallerKey'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  keys:
    post:
      operationId: createKey
      tags: [Keys]
      x-resource: Keys
      summary: Create a key
      description: A key may be made before its realm. The answer then has a warning.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewApiKey'}
      responses:
        '201':
          description: The key. This is the only answer that holds its secret.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ApiKey'}
          links:
            revokeKey: {operationId: revokeKey, parameters: {id: '$response.body#/id'}}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    get:
      operationId: listKeys
      tags: [Keys]
      x-resource: Keys
      summary: List keys, oldest first, revoked ones included
      description: The key set in `GUERDON_ADMIN_KEY` is not stored, so it is not listed.
      parameters:
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
      responses:
        '200':
          description: A page of keys, without their secrets.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ApiKeyPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  key:
    delete:
      operationId: revokeKey
      tags: [Keys]
      x-resource: Keys
      summary: Revoke a key
      description: In force at once on the instance that answers, and within a second on the others.
      parameters:
        - name: id
          in: path
          description: The `id` in the answer that created the key. On a new database, the key created above is 2.
          required: true
          schema: {type: integer, format: int64, minimum: 1, maximum: 9007199254740991}
          example: 2
      responses:
        '200':
          description: The key is revoked, or already was.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ApiKey'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    NewApiKey:
      type: object
      description: '`name` is shown as the author of what the key publishes. A `game` or `support` key, and no other, has a `realm`.'
      additionalProperties: false
      required: [name, role]
      properties:
        name: {$ref: 'common.yaml#/components/schemas/Id'}
        role: {type: string, enum: [admin, designer, game, support]}
        realm: {$ref: 'common.yaml#/components/schemas/Id'}
      example: {name: balance-team, role: designer}
    ApiKey:
      type: object
      required: [id, name, role, createdAt]
      properties:
        id: {type: integer, format: int64, minimum: 1, maximum: 9007199254740991}
        name: {$ref: 'common.yaml#/components/schemas/Id'}
        role: {type: string, description: 'The set grows. Known: `admin`, `designer`, `game`, `support`.'}
        realm: {$ref: 'common.yaml#/components/schemas/Id'}
        key: {type: string, description: 'The secret, for `Authorization: Bearer`. Only its hash is kept.'}
        createdAt: {type: string, format: date-time}
        revokedAt: {type: string, format: date-time}
        warnings:
          type: array
          description: What is allowed but may be a mistake. Only the answer that creates the key has it.
          maxItems: 100
          items: {$ref: '#/components/schemas/KeyWarning'}
      example: {id: 2, name: balance-team, role: designer, createdAt: '2026-01-05T09:30:00Z'}
    CallerKey:
      type: object
      description: The key set in `GUERDON_ADMIN_KEY` has no `id`, and only a `game` or `support` key has a `realm`.
      required: [name, role]
      properties:
        id: {type: integer, format: int64, minimum: 1, maximum: 9007199254740991}
        name: {$ref: 'common.yaml#/components/schemas/Id'}
        role: {type: string, description: 'The set grows. Known: `admin`, `designer`, `game`, `support`.'}
        realm: {$ref: 'common.yaml#/components/schemas/Id'}
      example: {id: 2, name: balance-team, role: designer}
    KeyWarning:
      type: object
      required: [code, pointer, text]
      properties:
        code: {type: string, description: 'The set grows. Known: `realmNotFound`.'}
        pointer: {type: string, description: A JSON pointer into the request.}
        text: {type: string}
      example:
        code: realmNotFound
        pointer: /realm
        text: There is no realm "dmeo". Create it or, if the name is mistyped, revoke this key.
    ApiKeyPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/ApiKey'}
        nextCursor: {type: string, description: Absent on the last page.}
