paths:
  info:
    get:
      operationId: getInfo
      tags: [Service]
      x-resource: Info
      summary: Name and version of the service
      security: []
      responses:
        '200':
          description: The service is up.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ServiceInfo'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  labels:
    get:
      operationId: listLabels
      tags: [Service]
      x-resource: Labels
      summary: The words that the editor shows for the names of tables, fields and choices
      description: With them, a tool can show a JSON pointer from a fault or a difference in English or French.
      security: []
      responses:
        '200':
          description: The labels, which are the same for every ruleset.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LabelList'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    ServiceInfo:
      type: object
      required: [name, version]
      properties:
        name: {type: string}
        version: {type: string}
      example: {name: guerdon, version: 1.1.0}
    LabelList:
      type: object
      required: [names, choices, rows]
      properties:
        names:
          type: object
          description: By the name of a section, a table, a key column or a field.
          maxProperties: 10000
          additionalProperties: {$ref: '#/components/schemas/LabelText'}
        choices:
          type: object
          description: By the value of a field that has a fixed set of them, or by the key of a fixed row.
          maxProperties: 10000
          additionalProperties: {$ref: '#/components/schemas/LabelText'}
        rows:
          type: object
          description: By the key of something that the service ships and that has no name of its own, such as a race.
          maxProperties: 10000
          additionalProperties: {$ref: '#/components/schemas/LabelText'}
      example:
        rows: {imp: {en: Imp, fr: Diablotin}}
        names: {minimumGain: {en: Minimum gain, fr: Gain minimum}}
        choices: {each: {en: Each entry, fr: Chaque ligne}}
    LabelText:
      type: object
      required: [en, fr]
      properties:
        en: {type: string, description: In English., minLength: 1, maxLength: 100}
        fr: {type: string, description: In French., minLength: 1, maxLength: 100}
      example: {en: Minimum gain, fr: Gain minimum}
