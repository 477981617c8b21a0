paths:
  party:
    put:
      operationId: putParty
      tags: [Loot]
      x-resource: Parties
      x-roles: [designer, game]
      summary: Create a party, or set its members and mode
      description: >-
        Members who stay keep their order and their turns, and newcomers join at the end. The party `realm` is
        everyone, always in `random` mode, and cannot be changed.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Party'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PartySettings'}
      responses:
        '200':
          description: The party as it now is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Party'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    get:
      operationId: getParty
      tags: [Loot]
      x-resource: Parties
      x-roles: [designer, game]
      summary: Read a party
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Party'}
      responses:
        '200':
          description: The party.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Party'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    delete:
      operationId: deleteParty
      tags: [Loot]
      x-resource: Parties
      x-roles: [designer, game]
      summary: Disband a party
      description: >-
        Its open votes go on.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Party'}
      responses:
        '200':
          description: The party as it was.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Party'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    Party:
      name: party
      in: path
      required: true
      schema: {$ref: 'common.yaml#/components/schemas/Id'}
      example: wolves
  schemas:
    PartySettings:
      type: object
      additionalProperties: false
      description: What is left out stays as it is. A new party is empty, and in `individual` mode.
      properties:
        members:
          type: array
          maxItems: 200
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        mode: {type: string, enum: [individual, roundRobin, random]}
      example: {members: [ada, bo], mode: roundRobin}
    Party:
      type: object
      description: The realm-wide party lists no members.
      required: [id, members, mode]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        members:
          type: array
          maxItems: 200
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        mode: {type: string, description: 'The set grows. Known: `individual`, `roundRobin`, `random`.'}
      example: {id: wolves, members: [ada, bo], mode: roundRobin}
