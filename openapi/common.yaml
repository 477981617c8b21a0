# What every part of the contract shares: ids, paging and problems.
components:
  parameters:
    AcceptLanguage:
      name: Accept-Language
      in: header
      description: The language of sentences and names. English and French are known; English is the fallback.
      schema: {type: string, maxLength: 1000}
      example: en
    Cursor:
      name: cursor
      in: query
      description: The `nextCursor` of the previous page.
      schema: {type: string, minLength: 1, maxLength: 2000}
    Limit:
      name: limit
      in: query
      description: The most entries that the page may hold.
      schema: {type: integer, format: int32, minimum: 1, maximum: 1000, default: 100}
      example: 20
  responses:
    Refused:
      description: The request was refused and nothing changed. `code` says why.
      headers:
        Retry-After:
          description: Seconds to wait. It comes with a 429.
          schema: {type: integer, format: int32, minimum: 1}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Unavailable:
      description: The service is busy or cannot reach its database. Try again.
      headers:
        Retry-After:
          description: Seconds to wait.
          schema: {type: integer, format: int32, minimum: 1}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    # Swagger UI does not match a status with 4XX. Without a default it would call every refusal undocumented.
    Failed:
      description: Any other failure, such as a 500.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  schemas:
    Id:
      type: string
      description: 1 to 64 characters, none of them a control character. Case matters.
      minLength: 1
      maxLength: 64
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-expected: must hold no control character
      x-expected-fr: ne doit contenir aucun caractère de contrôle
      example: ada
    IdempotencyKey:
      type: string
      description: >-
        Names a command within its realm. For at least 14 days the same key and request give the first answer
        again, with the header `Idempotent-Replayed: true`, and the same key with another request gives 422.
        A refusal is not remembered.
      minLength: 1
      maxLength: 128
      pattern: '^[^\x00-\x20\x7F]*$'
      x-expected: must hold only visible characters, and no space
      x-expected-fr: ne doit contenir que des caractères visibles, sans espace
      example: 6f1c2a9e-3b1d-4c55-9d0e-7a41f0c2b8aa
    Amount:
      type: integer
      format: int64
      description: Bounded to what JavaScript holds exactly.
      minimum: 0
      maximum: 9007199254740991
      example: 40
    SignedAmount:
      type: integer
      format: int64
      minimum: -9007199254740991
      maximum: 9007199254740991
      example: 14
    Seed:
      type: string
      description: A signed 64-bit decimal. It is a string because JavaScript would round it.
      pattern: '^-?[0-9]{1,19}$'
      x-expected: must be a whole number of up to 19 digits, in a string
      x-expected-fr: doit être un nombre entier de 19 chiffres au plus, écrit comme un texte
      example: '-4962768465676381896'
    RulesetName:
      type: string
      description: Up to 64 letters, digits, dots, dashes and underscores, starting with a letter or digit.
      maxLength: 64
      pattern: '^[A-Za-z0-9][A-Za-z0-9._-]*$'
      x-expected: must start with a letter or digit, and hold only A-Z, a-z, 0-9, dots, dashes and underscores
      x-expected-fr: doit commencer par une lettre ou un chiffre, et ne contenir que A-Z, a-z, 0-9, des points, des tirets et des tirets bas
      example: default
    RulesetRef:
      type: string
      description: A ruleset's name, for its latest version, or `name@n`, for version n for ever.
      maxLength: 74
      pattern: '^[A-Za-z0-9][A-Za-z0-9._-]{0,63}(@[1-9][0-9]{0,8})?$'
      x-expected: must be a ruleset's name, or a name and a version such as default@3
      x-expected-fr: doit être le nom d'un jeu de règles, ou un nom et une version comme default@3
      example: default@1
    Overrides:
      type: object
      description: >-
        A JSON merge patch (RFC 7396) on a ruleset: objects merge, `null` removes, anything else replaces.
        The result is validated whole, and every fault in it is listed in a 422.
      example: {xp: {minimumGain: 2}}
    RulesetChoice:
      type: object
      description: A second ruleset or draft. It inherits neither field from the request around it.
      additionalProperties: false
      properties:
        ruleset: {$ref: '#/components/schemas/RulesetRef'}
        overrides: {$ref: '#/components/schemas/Overrides'}
      example: {ruleset: default@1}
    Currencies:
      type: object
      description: >-
        An amount for each of the game's own currencies. Gold has its own field. An answer leaves out amounts of 0, and
        may leave out an empty table.
      maxProperties: 1000
      x-keys: {$ref: '#/components/schemas/Id'}
      additionalProperties: {$ref: '#/components/schemas/Amount'}
      example: {}
    FaultGroups:
      type: array
      description: Faults that many rows of the rules share, the commonest first. Absent if there are none.
      maxItems: 100
      items: {$ref: '#/components/schemas/FaultGroup'}
    FaultGroup:
      type: object
      description: '`count` includes the faults that `errors` has no room for.'
      required: [pointer, code, count, detail]
      properties:
        pointer: {type: string, description: 'Into the rules, with `*` for the key of a row.'}
        code: {type: string, description: As in `errors`.}
        count: {$ref: '#/components/schemas/Amount'}
        detail: {type: string, description: A whole sentence.}
      example: {pointer: /loot/items/*/name, code: missing, count: 8000, detail: '8,000 items lack "Name".'}
    Problem:
      type: object
      description: An error, as RFC 9457 describes. Its words are in the language that `Accept-Language` asks for.
      required: [type, title, status, code, detail, errors]
      properties:
        type: {type: string, description: Always `about:blank`. Branch on `code`.}
        title: {type: string, description: The HTTP status in words.}
        status: {type: integer, format: int32, minimum: 400, maximum: 599}
        code:
          type: string
          description: The stable cause. The set grows; the manual's page on errors lists it.
        detail: {type: string, description: 'What went wrong and what to do, for a person.'}
        summary:
          type: string
          description: >-
            What went wrong, for someone who does not call the API: it names no header, route or pointer. Show `errors`
            after it.
          minLength: 1
          example: Correct the following.
        errors:
          type: array
          description: The bad fields, where there are any.
          maxItems: 1000
          items: {$ref: '#/components/schemas/FieldError'}
        groups: {$ref: '#/components/schemas/FaultGroups'}
      example:
        type: about:blank
        title: Bad Request
        status: 400
        code: invalidRequest
        detail: 'Correct the request: /scenario/actor/level must be at least 1.'
        errors:
          - {in: body, pointer: /scenario/actor/level, code: outOfBounds, detail: must be at least 1}
    FieldError:
      type: object
      required: [in, pointer, code, detail]
      properties:
        in: {type: string, description: '`body`, `path`, `query` or `header`.'}
        pointer:
          type: string
          description: A JSON pointer into the body, or a slash and the parameter's name. Empty for the whole body.
        code: {type: string, description: The stable kind of fault. The set grows.}
        detail: {type: string, description: What is wrong with the field.}
        sheet:
          type: string
          description: In a workbook, the sheet's name. When a whole workbook is imported, the pointer is `/table/row/column`.
          maxLength: 100
          example: races
        row:
          type: integer
          format: int32
          minimum: 1
          description: In a spreadsheet, the row as its program numbers it. The pointer is then `/row/column`.
        column: {type: string, description: 'In a spreadsheet, the name of the column, or its letter if it has none.'}
