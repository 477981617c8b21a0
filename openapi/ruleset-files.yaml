# A ruleset as one file, to keep in a repository.
paths:
  export:
    get:
      operationId: exportRuleset
      tags: [Rulesets]
      x-resource: RulesetFiles
      summary: Export a version's rules as a YAML or JSON file
      description: The same rules always give the same bytes, one field a line.
      security: [{}, {key: []}]
      parameters:
        - {$ref: 'rulesets.yaml#/components/parameters/Ref'}
        - name: format
          in: query
          description: Unless given it is JSON when `Accept` prefers JSON, and YAML otherwise.
          schema: {type: string, enum: [yaml, json]}
          example: yaml
      responses:
        '200':
          description: The file, shaped as `Rules`.
          headers:
            ETag: {$ref: 'rulesets.yaml#/components/headers/ETag'}
          content:
            application/yaml:
              schema: {type: string}
            application/json:
              schema: {$ref: 'rulesets.yaml#/components/schemas/Rules'}
          links:
            importRuleset: {operationId: importRuleset, requestBody: $response.body}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  import:
    post:
      operationId: importRuleset
      x-takes-whole-rules: true
      tags: [Rulesets]
      x-resource: RulesetFiles
      x-roles: [designer]
      summary: Publish a YAML or JSON file as a ruleset's next version
      description: >-
        Creates the ruleset, private, if there is none of that name. A file that changes nothing publishes nothing,
        so a pipeline can import on every commit. The French back office's names are accepted.
        To try it, choose the file that the export above gave.
      parameters:
        - {$ref: 'rulesets.yaml#/components/parameters/Name'}
        - name: If-Match
          in: header
          description: As for publishing. Needed when the ruleset exists.
          schema: {type: string, maxLength: 1000}
          example: '*'
        - name: note
          in: query
          schema: {$ref: 'rulesets.yaml#/components/schemas/Note'}
        - name: dryRun
          in: query
          description: >-
            Answers as the import would, and publishes nothing. It needs no `If-Match`. If only admins publish the
            ruleset, a designer gets a warning in place of the import's 403.
          schema: {type: boolean, default: false}
      requestBody:
        required: true
        description: The file, shaped as `Rules`.
        content:
          application/yaml:
            schema: {type: string, format: binary}
          application/json:
            schema: {$ref: 'rulesets.yaml#/components/schemas/UncheckedRules'}
      responses:
        '200':
          description: The file is a valid ruleset.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesetImport'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    RulesetImport:
      type: object
      description: '`ruleset` is the latest version afterwards. It is absent after a dry run on a new name.'
      required: [published, changes]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        published: {type: boolean}
        warnings: {$ref: 'rulesets.yaml#/components/schemas/RuleWarnings'}
        liveRealms: {$ref: 'rulesets.yaml#/components/schemas/LiveRealms'}
        changes:
          type: array
          description: Against the version that was latest before.
          items: {$ref: 'rulesets.yaml#/components/schemas/RuleChange'}
      example:
        ruleset: default@2
        published: true
        changes:
          - {pointer: /xp/deathLoss, kind: changed, before: 25, after: 20}
