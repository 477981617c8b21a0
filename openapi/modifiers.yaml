# Boosts that start and end by the clock.
paths:
  modifiers:
    get:
      operationId: listModifiers
      tags: [Realms]
      x-resource: Modifiers
      x-roles: [designer, game, support]
      summary: List a realm's modifiers, past ones too, by id
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
      responses:
        '200':
          description: A page of modifiers.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ModifierPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  modifier:
    put:
      operationId: putModifier
      tags: [Realms]
      x-resource: Modifiers
      x-roles: [designer, game]
      summary: Set a boost to XP, gold or drops, with no publish
      description: >-
        It replaces any of the same id. At one moment, 50 may apply to the whole realm, and 50 more to one character.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/ModifierId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ModifierSettings'}
      responses:
        '200':
          description: The modifier as it now is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RealmModifier'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    get:
      operationId: getModifier
      tags: [Realms]
      x-resource: Modifiers
      x-roles: [designer, game, support]
      summary: Read a modifier
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/ModifierId'}
      responses:
        '200':
          description: The modifier.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RealmModifier'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    delete:
      operationId: deleteModifier
      tags: [Realms]
      x-resource: Modifiers
      x-roles: [designer, game]
      summary: Delete a modifier
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/ModifierId'}
      responses:
        '200':
          description: The modifier as it was. What it has paid stays paid.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RealmModifier'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    ModifierId:
      name: modifier
      in: path
      required: true
      schema: {$ref: 'common.yaml#/components/schemas/Id'}
      example: weekend
  schemas:
    ModifierPercent:
      type: number
      description: 100 changes nothing, and 200 doubles. It may have two decimals.
      minimum: 0
      maximum: 100000
      example: 200
    CombinedPercent:
      type: number
      description: The product of all the modifiers that apply, which stops at 1,000,000.
      minimum: 0
      maximum: 1000000
      example: 150
    ModifierPercents:
      type: object
      additionalProperties: false
      description: What all the modifiers come to. Each is 100 unless given.
      properties:
        xpPercent: {$ref: '#/components/schemas/CombinedPercent'}
        goldPercent: {$ref: '#/components/schemas/CombinedPercent'}
        dropPercent: {$ref: '#/components/schemas/CombinedPercent'}
      example: {xpPercent: 200}
    ModifierSettings:
      type: object
      additionalProperties: false
      description: >-
        It applies from the moment `from`, and no longer at `until`. Without them it has no start or no end. With
        `characters` it is theirs alone. Each percentage is 100 unless given.
      properties:
        from: {$ref: 'ledger.yaml#/components/schemas/Moment'}
        until: {$ref: 'ledger.yaml#/components/schemas/Moment'}
        characters:
          type: array
          minItems: 1
          maxItems: 1000
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        xpPercent: {$ref: '#/components/schemas/ModifierPercent'}
        goldPercent: {$ref: '#/components/schemas/ModifierPercent'}
        dropPercent: {$ref: '#/components/schemas/ModifierPercent'}
      example: {from: '2026-01-09T18:00:00Z', until: '2026-01-12T06:00:00Z', xpPercent: 200}
    RealmModifier:
      type: object
      description: '`active` says whether it applies now. An erased character is no longer among its `characters`.'
      required: [id, xpPercent, goldPercent, dropPercent, active]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        from: {type: string, format: date-time}
        until: {type: string, format: date-time}
        characters:
          type: array
          maxItems: 1000
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        xpPercent: {$ref: '#/components/schemas/ModifierPercent'}
        goldPercent: {$ref: '#/components/schemas/ModifierPercent'}
        dropPercent: {$ref: '#/components/schemas/ModifierPercent'}
        active: {type: boolean}
      example: {id: weekend, from: '2026-01-09T18:00:00Z', until: '2026-01-12T06:00:00Z', xpPercent: 200, goldPercent: 100, dropPercent: 100, active: false}
    ModifierPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/RealmModifier'}
        nextCursor: {type: string, description: Absent on the last page.}
    AppliedModifiers:
      type: array
      description: Those that applied to a character when it was paid. Absent if there were none.
      maxItems: 100
      items: {$ref: '#/components/schemas/AppliedModifier'}
    AppliedModifier:
      type: object
      required: [id, xpPercent, goldPercent, dropPercent]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        xpPercent: {$ref: '#/components/schemas/ModifierPercent'}
        goldPercent: {$ref: '#/components/schemas/ModifierPercent'}
        dropPercent: {$ref: '#/components/schemas/ModifierPercent'}
