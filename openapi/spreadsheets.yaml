# A ruleset's tables as CSV files and workbooks, out and in. The manual's page on spreadsheets says how cells are read.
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
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  export:
    post:
      operationId: exportTable
      x-takes-whole-rules: true
      tags: [Rulesets]
      x-resource: Spreadsheets
      summary: Export one table of a version or a draft as CSV
      description: >-
        Open for a public ruleset. No cell runs as a formula, and importing the file changes nothing. A draft may have
        faults, as long as each of its values fits in a cell.
      security: [{}, {key: []}]
      parameters:
        - {$ref: '#/components/parameters/TableName'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableExportRequest'}
      responses:
        '200':
          description: The table, in UTF-8 with a byte-order mark.
          headers:
            Content-Disposition:
              description: Names the file after the table.
              schema: {type: string}
          content:
            text/csv:
              schema: {type: string}
          links:
            importTable: {operationId: importTable, requestBody: $response.body}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  import:
    post:
      operationId: importTable
      x-takes-whole-rules: true
      tags: [Rulesets]
      x-resource: Spreadsheets
      summary: Turn a CSV file, or one sheet of a workbook, into overrides
      description: >-
        It stores nothing. The overrides add and change rows. Each cell is checked by itself; how rows fit together is
        checked when the overrides are used. A 422 names the `row` and `column` of every bad cell.
        To try it, choose the file that the export above gave.
      security: [{}, {key: []}]
      parameters:
        - {$ref: '#/components/parameters/TableName'}
        - {$ref: '#/components/parameters/ReplacedRuleset'}
        - {$ref: '#/components/parameters/FileEncoding'}
        - {$ref: '#/components/parameters/SheetToRead'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        description: The file as it was saved. Its bytes show whether it is CSV or an .xlsx workbook, whatever its type.
        content:
          text/csv:
            schema: {type: string, format: binary}
          text/tab-separated-values:
            schema: {type: string, format: binary}
          text/plain:
            schema: {type: string, format: binary}
          application/vnd.ms-excel:
            schema: {type: string, format: binary}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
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
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  exportWorkbook:
    post:
      operationId: exportWorkbook
      x-takes-whole-rules: true
      tags: [Rulesets]
      x-resource: Spreadsheets
      summary: Export a version or a draft as one workbook
      description: >-
        Open for a public ruleset. It has a sheet for each table of the sections that the rules have, and importing it
        changes nothing. A draft may have faults, as long as each of its values fits in a cell.
      security: [{}, {key: []}]
      parameters:
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WorkbookExportRequest'}
      responses:
        '200':
          description: An .xlsx workbook.
          headers:
            Content-Disposition:
              description: Names the file after the ruleset, or after its only table.
              schema: {type: string}
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
          links:
            importWorkbook: {operationId: importWorkbook, requestBody: $response.body}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  importWorkbook:
    post:
      operationId: importWorkbook
      x-takes-whole-rules: true
      tags: [Rulesets]
      x-resource: Spreadsheets
      summary: Turn every sheet of a workbook into overrides
      description: >-
        It stores nothing. Each sheet that is named after a table is read as that table, and a table with no sheet is
        left as it is. A 422 names the `sheet`, `row` and `column` of every bad cell.
        To try it, choose the file that the export above gave.
      security: [{}, {key: []}]
      parameters:
        - {$ref: '#/components/parameters/ReplacedRuleset'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        description: An .xlsx workbook, of at most 32 MiB once inflated, or 256 MiB with a key.
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: {type: string, format: binary}
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: What the workbook says, as a merge patch.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WorkbookImport'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    ReplacedRuleset:
      name: replace
      in: query
      description: The overrides also remove this ruleset's rows which the file lacks. Fixed rows stay.
      schema: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
    FileEncoding:
      name: encoding
      in: query
      description: >-
        The encoding of a CSV file, such as `windows-1251` or `macintosh`. Without it, the file is detected as
        UTF-8, UTF-16 or Windows-1252. A workbook needs none.
      schema: {type: string, minLength: 1, maxLength: 64}
      example: utf-8
    SheetToRead:
      name: sheet
      in: query
      description: >-
        The sheet of a workbook to read. Without it, the sheet named after the table is read, or else the only one
        that has the table's columns.
      schema: {type: string, minLength: 1, maxLength: 100}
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
          description: 'The set grows. Known: `integer`, `number`, `boolean`, `text`, `integerList`, `textList`, `json`, `steps`.'
        required: {type: boolean, description: Every row has a value.}
        implied: {type: boolean, description: 'What a boolean is when it is left out, if that is true. Absent otherwise.'}
        spacesCount: {type: boolean, description: 'The text is a piece of a name, such as "of ", and is not trimmed. Absent otherwise.'}
        formula: {type: boolean, description: The text is a formula. Absent otherwise.}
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
        separator:
          type: string
          description: With `semicolon`, numbers have a decimal comma, as French Excel expects.
          enum: [comma, semicolon, tab]
          default: comma
          example: semicolon
        labels: {$ref: '#/components/schemas/ExportLabels'}
      example: {ruleset: default@1}
    WorkbookExportRequest:
      type: object
      additionalProperties: false
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        table:
          type: string
          description: A `name` from the list of tables. The workbook then has only that table's sheet.
          minLength: 1
          maxLength: 64
          example: races
        labels: {$ref: '#/components/schemas/ExportLabels'}
      example: {ruleset: default@1}
    ExportLabels:
      type: boolean
      description: Name sheets, columns and settings as the editor does, in the language of `Accept-Language`.
      default: false
      example: true
    SheetName:
      type: string
      description: The name of the workbook's sheet.
      maxLength: 100
      example: races
    SkippedRowCount:
      type: integer
      format: int32
      description: How many rows were skipped because they start with `#`. Absent when there are none.
      minimum: 1
      maximum: 1048576
      example: 2
    TableImport:
      type: object
      description: It has `encoding` for a CSV file, and `sheet` for a workbook.
      required: [overrides]
      properties:
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        ignoredColumns:
          type: array
          description: The headings of the file's columns that were not read. Absent when there are none.
          items: {type: string}
        skippedRows: {$ref: '#/components/schemas/SkippedRowCount'}
        encoding: {type: string, description: The encoding that the file was read in., maxLength: 64, example: UTF-8}
        sheet: {$ref: '#/components/schemas/SheetName'}
        warnings:
          type: array
          description: What may have been misread. Absent when there is nothing.
          maxItems: 10
          items: {$ref: '#/components/schemas/ImportWarning'}
      example:
        overrides: {xp: {races: {imp: {birthActionPoints: 2, xpValuePercent: 50}}}}
        encoding: UTF-8
    ImportWarning:
      type: object
      required: [code, text]
      properties:
        code:
          type: string
          description: 'The set grows. Known: `encodingGuessed`, when accented text was taken for Windows-1252.'
          maxLength: 64
        text: {type: string, description: The warning as a sentence., maxLength: 1000}
      example: {code: encodingGuessed, text: Accented text was taken for Windows-1252.}
    WorkbookImport:
      type: object
      required: [overrides, sheets]
      properties:
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        sheets:
          type: array
          description: The sheets that were read, in the order of the tables.
          maxItems: 200
          items: {$ref: '#/components/schemas/ImportedSheet'}
        ignoredSheets:
          type: array
          description: The sheets that are named after no table, and were not read. Absent when there are none.
          maxItems: 200
          items: {$ref: '#/components/schemas/SheetName'}
      example:
        overrides: {xp: {races: {imp: {birthActionPoints: 2, xpValuePercent: 50}}}}
        sheets: [{sheet: Races, table: races}]
        ignoredSheets: [Notes]
    ImportedSheet:
      type: object
      required: [sheet, table]
      properties:
        sheet: {$ref: '#/components/schemas/SheetName'}
        table: {type: string, description: The table that it was read as., maxLength: 64}
        ignoredColumns:
          type: array
          description: The headings of the columns that were not read. Absent when there are none.
          maxItems: 256
          items: {type: string}
        skippedRows: {$ref: '#/components/schemas/SkippedRowCount'}
      example: {sheet: Races, table: races}
