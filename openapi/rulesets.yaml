# Reading is open for a public ruleset; any other needs a key that may read it.
paths:
  rulesets:
    post:
      operationId: createRuleset
      x-takes-whole-rules: true
      tags: [Rulesets]
      x-resource: Rulesets
      x-roles: [designer]
      summary: Start here, 1 of 5. Create a ruleset from another, or from whole rules
      description: >-
        A ruleset holds what a game pays: drop tables, levels, offers and so on. The example changes `default` so that a
        slime always drops a jelly and a ring, adds a shop and a quest, and gives votes an hour.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewRuleset'}
      responses:
        '201':
          description: Version 1 is published.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesetVersion'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    get:
      operationId: listRulesets
      tags: [Rulesets]
      x-resource: Rulesets
      summary: List the rulesets that the caller may read, by name
      security: [{}, {key: []}]
      parameters:
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
      responses:
        '200':
          description: A page of rulesets.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesetPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  ruleset:
    get:
      operationId: getRuleset
      tags: [Rulesets]
      x-resource: Rulesets
      summary: Read a version's rules
      security: [{}, {key: []}]
      parameters:
        - {$ref: '#/components/parameters/Ref'}
      responses:
        '200':
          description: The version.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesetVersion'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  versions:
    post:
      operationId: publishVersion
      x-takes-whole-rules: true
      tags: [Rulesets]
      x-resource: Rulesets
      x-roles: [designer]
      summary: Publish the next version, or roll back by publishing an old one
      description: >-
        In force at once on the instance that answers, and within a second on the others. A designer gets 403 if only
        admins publish the ruleset.
      parameters:
        - {$ref: '#/components/parameters/Name'}
        - name: If-Match
          in: header
          required: true
          description: >-
            The `ETag` of the latest version, or `*` to publish over whichever is latest. A stale one gives 412, and
            none gives 428.
          schema: {type: string, maxLength: 1000}
          example: '"avalon@1"'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Publication'}
      responses:
        '201':
          description: The version is published.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesetVersion'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    get:
      operationId: listVersions
      tags: [Rulesets]
      x-resource: Rulesets
      summary: List a ruleset's versions, newest first
      security: [{}, {key: []}]
      parameters:
        - {$ref: '#/components/parameters/Name'}
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
      responses:
        '200':
          description: A page of versions.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VersionPage'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  visibility:
    put:
      operationId: putRulesetVisibility
      tags: [Rulesets]
      x-resource: Rulesets
      x-roles: [designer]
      summary: Make a ruleset public or private, with all its versions
      parameters:
        - {$ref: '#/components/parameters/Name'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Visibility'}
      responses:
        '200':
          description: The ruleset as it now is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesetSummary'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  protection:
    put:
      operationId: putRulesetProtection
      tags: [Rulesets]
      x-resource: Rulesets
      summary: Let only admins publish a ruleset, or designers too
      description: It covers new versions, roll-backs and imports. Designers can still read, simulate, check and copy it.
      parameters:
        - {$ref: '#/components/parameters/Name'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RulesetProtection'}
      responses:
        '200':
          description: The ruleset as it now is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesetSummary'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  diff:
    get:
      operationId: diffVersions
      tags: [Rulesets]
      x-resource: Rulesets
      summary: List what differs between two versions, of one ruleset or of two
      security: [{}, {key: []}]
      parameters:
        - {$ref: '#/components/parameters/Ref'}
        - name: from
          in: query
          description: The older side. Unless given it is the version before `ref`, or itself for a first version.
          schema: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
          example: avalon@1
      responses:
        '200':
          description: The changes that turn `from` into `to`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesetDiff'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  validation:
    post:
      operationId: validateRuleset
      x-takes-whole-rules: true
      tags: [Rulesets]
      x-resource: Rulesets
      summary: Check a change to a version without publishing it
      security: [{}, {key: []}]
      parameters:
        - {$ref: '#/components/parameters/Ref'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ValidationRequest'}
      responses:
        '200':
          description: Every fault or, when there is none, what would change.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesetValidation'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    Ref:
      name: ref
      in: path
      required: true
      schema: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
      example: avalon
    Name:
      name: name
      in: path
      required: true
      schema: {$ref: 'common.yaml#/components/schemas/RulesetName'}
      example: avalon
  headers:
    ETag:
      description: Names the version. It goes in `If-Match` to publish the next one.
      schema: {type: string}
  schemas:
    Rules:
      type: object
      description: A whole ruleset. A section may be left out, and its routes then answer 422.
      properties:
        xp: {$ref: 'xp-rules.yaml#/components/schemas/XpSection'}
        progression: {$ref: 'progression-rules.yaml#/components/schemas/ProgressionSection'}
        loot: {$ref: 'loot-rules.yaml#/components/schemas/LootSection'}
        bounties: {$ref: 'bounty-rules.yaml#/components/schemas/BountySection'}
    RuleWarnings:
      type: array
      description: What the change allows but its author should know. Only answers about a change have it.
      items: {$ref: '#/components/schemas/RuleWarning'}
    RuleWarning:
      type: object
      required: [code, pointer, text]
      properties:
        code: {type: string, description: 'The set grows. Known: `keyRemoved`, `typeChanged`, `pickupCategoryChanged`, `onlyAdminsPublish`, `offerYieldsMore`, `offersNotChecked`, `pityCounterRemoved`.'}
        pointer: {type: string, description: A JSON pointer into the rules.}
        text: {type: string}
    LiveRealms:
      type: object
      description: >-
        The realms that get whatever is published to the ruleset, apart from sandboxes. A realm that is pinned to a
        version is not among them. Only answers about a change have it, only for an admin or a designer, and only if
        there is such a realm.
      required: [total, ids]
      properties:
        total: {type: integer, format: int32, minimum: 1}
        ids:
          type: array
          description: The first 1,000, sorted.
          maxItems: 1000
          items: {$ref: 'common.yaml#/components/schemas/Id'}
      example: {total: 2, ids: [america, europe]}
    UncheckedRules:
      type: object
      description: A whole ruleset, shaped as `Rules`. It is validated as a ruleset, so that every fault is listed.
    Note:
      type: string
      description: Why the version was published.
      maxLength: 2000
      example: Soften the death penalty
    NewRuleset:
      type: object
      description: >-
        Starts from `rules` or else from the version `from` (`default` unless given), and applies `overrides`.
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: 'common.yaml#/components/schemas/RulesetName'}
        from: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        rules: {$ref: '#/components/schemas/UncheckedRules'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        public: {type: boolean, default: false, description: Whether it can be read and simulated with no key.}
        note: {$ref: '#/components/schemas/Note'}
      example:
        name: avalon
        from: default
        overrides:
          loot:
            voteSeconds: 3600
            groundSeconds: 3600
            lootListCapacity: 2
            tables:
              slime:
                published: true
                entries:
                  gear: null
                  part: {chancePercent: 100}
                  ring: {item: copperRing, chancePercent: 100, guaranteed: true}
            offers:
              potion: {cost: {gold: 50}, reward: {items: {largeHealthPotion: 1}}}
          progression:
            tracks: {hero: {maxLevel: 50, step: 100 * level}}
            awards:
              quest: {track: hero, inputs: {difficulty: 1}, steps: [{name: amount, formula: 50 * difficulty^2}]}
    Publication:
      type: object
      description: >-
        Starts from `rules` or else from the version `from` (the latest unless given), and applies `overrides`.
        At least one of the three is needed.
      additionalProperties: false
      properties:
        from: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        rules: {$ref: '#/components/schemas/UncheckedRules'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        note: {$ref: '#/components/schemas/Note'}
      example: {overrides: {xp: {deathLoss: 20}}, note: Soften the death penalty}
    Visibility:
      type: object
      additionalProperties: false
      required: [public]
      properties:
        public: {type: boolean}
      example: {public: true}
    RulesetProtection:
      type: object
      additionalProperties: false
      required: [onlyAdminsPublish]
      properties:
        onlyAdminsPublish: {type: boolean}
      example: {onlyAdminsPublish: true}
    RulesetVersion:
      type: object
      description: A published version. Lists leave `rules` out.
      required: [ruleset, name, version, author, publishedAt]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        name: {$ref: 'common.yaml#/components/schemas/RulesetName'}
        version: {type: integer, format: int32, minimum: 1}
        author: {type: string, description: The name of the key that published it.}
        publishedAt: {type: string, format: date-time}
        note: {$ref: '#/components/schemas/Note'}
        rules: {$ref: '#/components/schemas/Rules'}
        warnings: {$ref: '#/components/schemas/RuleWarnings'}
        liveRealms: {$ref: '#/components/schemas/LiveRealms'}
      example: {ruleset: avalon@2, name: avalon, version: 2, author: admin, publishedAt: '2026-01-05T09:30:00Z'}
    VersionPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/RulesetVersion'}
        nextCursor: {type: string, description: Absent on the last page.}
    RulesetSummary:
      type: object
      description: '`ruleset` is its latest version.'
      required: [name, ruleset, public]
      properties:
        name: {$ref: 'common.yaml#/components/schemas/RulesetName'}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        public: {type: boolean}
        onlyAdminsPublish: {type: boolean}
      example: {name: avalon, ruleset: avalon@2, public: true, onlyAdminsPublish: true}
    RulesetPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/RulesetSummary'}
        nextCursor: {type: string, description: Absent on the last page.}
    RuleChange:
      type: object
      required: [pointer, kind]
      properties:
        pointer: {type: string, description: A JSON pointer into the rules.}
        kind: {type: string, description: '`added`, `removed` or `changed`.'}
        before: {description: Absent when added.}
        after: {description: Absent when removed.}
      example: {pointer: /xp/deathLoss, kind: changed, before: 25, after: 20}
    RulesetDiff:
      type: object
      required: [from, to, changes]
      properties:
        from: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        to: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        changes:
          type: array
          items: {$ref: '#/components/schemas/RuleChange'}
    ValidationRequest:
      type: object
      description: Starts from `rules` or else from the version in the path, and applies `overrides`.
      additionalProperties: false
      properties:
        rules: {$ref: '#/components/schemas/UncheckedRules'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
      example: {overrides: {xp: {deathLoss: 0, minimumGian: 2}}}
    RulesetValidation:
      type: object
      required: [ruleset, valid, errors, changes]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        valid: {type: boolean}
        groups: {$ref: 'common.yaml#/components/schemas/FaultGroups'}
        warnings: {$ref: '#/components/schemas/RuleWarnings'}
        liveRealms: {$ref: '#/components/schemas/LiveRealms'}
        errors:
          type: array
          maxItems: 1000
          items: {$ref: 'common.yaml#/components/schemas/FieldError'}
        changes:
          type: array
          description: Against `ruleset`. Empty when not valid.
          items: {$ref: '#/components/schemas/RuleChange'}
      example:
        ruleset: default@1
        valid: false
        errors:
          - {in: body, pointer: /overrides/xp/deathLoss, code: outOfBounds, detail: must be at least 1}
        changes: []
