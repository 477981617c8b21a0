# A ruleset's tables as CSV files, out and in. The manual's page on spreadsheets says how cells are read.
paths:
  tables:
    get:
      operationId: listTables
      tags: [Rulesets]
      x-resource: Spreadsheets
      summary: List the tables of a ruleset, with their columns
      description: Every field of `Rules` is in one column of one table. The order is xp, loot, bounties.
      security: [{}, {key: []}]
      responses:
        '200':
          description: The tables, which are the same for every ruleset.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RuleTableList'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
  export:
    post:
      operationId: exportTable
      tags: [Rulesets]
      x-resource: Spreadsheets
      summary: Export one table of a version or a draft as CSV
      description: Open for a public ruleset. No cell runs as a formula, and importing the file changes nothing.
      security: [{}, {key: []}]
      parameters:
        - {$ref: '#/components/parameters/TableName'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableExportRequest'}
      responses:
        '200':
          description: The table, separated by commas, in UTF-8 with a byte-order mark.
          headers:
            Content-Disposition:
              description: Names the file after the table.
              schema: {type: string}
          content:
            text/csv:
              schema: {type: string}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
  import:
    post:
      operationId: importTable
      tags: [Rulesets]
      x-resource: Spreadsheets
      summary: Turn a CSV file into overrides
      description: >-
        It stores nothing. The overrides add and change rows. Each cell is checked by itself; how rows fit together is
        checked when the overrides are used. A 422 names the `row` and `column` of every bad cell.
      security: [{}, {key: []}]
      parameters:
        - {$ref: '#/components/parameters/TableName'}
        - name: replace
          in: query
          description: The overrides also remove this ruleset's rows which the file lacks. Fixed rows stay.
          schema: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
      requestBody:
        required: true
        description: The file as it was saved. Its encoding and separator are found from its bytes, whatever its type.
        content:
          text/csv:
            schema: {type: string, format: binary}
          text/tab-separated-values:
            schema: {type: string, format: binary}
          text/plain:
            schema: {type: string, format: binary}
          application/vnd.ms-excel:
            schema: {type: string, format: binary}
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: What the file says, as a merge patch.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TableImport'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
components:
  parameters:
    TableName:
      name: table
      in: path
      required: true
      description: A `name` from the list of tables.
      schema: {type: string, minLength: 1, maxLength: 64}
      example: races
  schemas:
    RuleTableList:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/RuleTable'}
      example:
        items:
          - name: camps
            path: [xp, camps, '*']
            keys: [camp]
            fixedRows: false
            columns:
              - {name: homePlane, path: [homePlane], type: text, required: true}
    RuleTable:
      type: object
      required: [name, path, keys, fixedRows, columns]
      properties:
        name: {type: string}
        path:
          type: array
          description: >-
            Leads into the rules, with `*` where a row's key stands. A table with no `*` holds single settings, and its
            file has a `name` and a `value` on each row.
          items: {type: string}
        keys:
          type: array
          description: A column name for each `*`.
          items: {type: string}
        fixedRows: {type: boolean, description: Rows cannot be added or removed.}
        columns:
          type: array
          description: Empty where a row holds nothing but other tables.
          items: {$ref: '#/components/schemas/RuleColumn'}
    RuleColumn:
      type: object
      required: [name, path, type, required]
      properties:
        name: {type: string}
        path:
          type: array
          description: Leads from the row's value to the cell. Empty when the row's value is the cell.
          items: {type: string}
        type:
          type: string
          description: 'The set grows. Known: `integer`, `number`, `boolean`, `text`, `integerList`, `textList`.'
        required: {type: boolean, description: Every row has a value.}
        spacesCount: {type: boolean, description: 'The text is a piece of a name, such as "of ", and is not trimmed.'}
        choices:
          type: array
          description: The only values that the cell, or an entry of its list, may have.
          items: {type: string}
        description: {type: string}
    TableExportRequest:
      type: object
      additionalProperties: false
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
      example: {ruleset: default@1}
    TableImport:
      type: object
      required: [overrides]
      properties:
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        ignoredColumns:
          type: array
          description: The headings of the file's columns that were not read. Absent when there are none.
          items: {type: string}
      example:
        overrides: {xp: {races: {imp: {birthActionPoints: 2, xpValuePercent: 50}}}}
