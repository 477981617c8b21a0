# The modifiers of a whole realm as a spreadsheet, to plan a season in.
paths:
  table:
    get:
      operationId: exportModifierTable
      tags: [Realms]
      x-resource: ModifierTable
      x-roles: [designer, game, support]
      summary: Export the modifiers of the whole realm as a workbook
      description: It has a row for each, up to 5,000. Personal modifiers are left out. Importing it changes nothing.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - name: labels
          in: query
          description: Names the sheet and its columns as the workbench does, in the language of `Accept-Language`.
          schema: {type: boolean, default: false}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      responses:
        '200':
          description: An .xlsx workbook.
          headers:
            Content-Disposition:
              description: Names the file.
              schema: {type: string}
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
          links:
            importModifierTable: {operationId: importModifierTable, requestBody: $response.body}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    put:
      operationId: importModifierTable
      tags: [Realms]
      x-resource: ModifierTable
      x-roles: [designer, game]
      summary: Set the modifiers of the whole realm from a workbook or a CSV file
      description: >-
        It adds and changes up to 5,000 rows, all or none. A column left out changes nothing, and an empty cell means no
        start, no end, or 100%. A time with no offset is in UTC. Personal modifiers stay as they are.
        To try it, choose the file that the export above gave.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - name: replace
          in: query
          description: Also deletes the modifiers of the whole realm that the file lacks.
          schema: {type: boolean, default: false}
        - name: dryRun
          in: query
          description: Answers what the import would do, and stores nothing.
          schema: {type: boolean, default: false}
        - {$ref: 'spreadsheets.yaml#/components/parameters/FileEncoding'}
        - {$ref: 'spreadsheets.yaml#/components/parameters/SheetToRead'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        description: The file as it was saved. Its bytes show whether it is CSV or an .xlsx workbook, whatever its type.
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: {type: string, format: binary}
          text/csv:
            schema: {type: string, format: binary}
          application/vnd.ms-excel:
            schema: {type: string, format: binary}
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: What the import changed, or would.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ModifierImport'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    ModifierImport:
      type: object
      description: The lists are by id. `added` and `changed` are as they now are, and `removed` as they were.
      required: [added, changed, removed]
      properties:
        added:
          type: array
          maxItems: 5000
          items: {$ref: 'modifiers.yaml#/components/schemas/RealmModifier'}
        changed:
          type: array
          maxItems: 5000
          items: {$ref: 'modifiers.yaml#/components/schemas/RealmModifier'}
        removed:
          type: array
          maxItems: 5000
          items: {$ref: 'modifiers.yaml#/components/schemas/RealmModifier'}
        ignoredColumns:
          type: array
          description: The headings of the columns of remarks, which were not read. Absent when there are none.
          items: {type: string}
        skippedRows: {$ref: 'spreadsheets.yaml#/components/schemas/SkippedRowCount'}
        warnings:
          type: array
          description: What may have been misread. Absent when there is nothing.
          maxItems: 10
          items: {$ref: 'spreadsheets.yaml#/components/schemas/ImportWarning'}
      example: {added: [], changed: [], removed: []}
