paths:
  preview:
    get:
      operationId: previewBounty
      tags: [Bounties]
      x-resource: Bounties
      x-roles: [designer, game]
      summary: Ask what a flag at a point would cost and would target
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'kingdoms.yaml#/components/parameters/Kingdom'}
        - {$ref: '#/components/parameters/PreviewType'}
        - {$ref: '#/components/parameters/X'}
        - {$ref: '#/components/parameters/Y'}
        - {$ref: '#/components/parameters/PreviewReward'}
      responses:
        '200':
          description: The cost, and everything that fits, nearest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BountyPreview'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  bounties:
    post:
      operationId: postBounty
      tags: [Bounties]
      x-resource: Bounties
      x-roles: [designer, game]
      summary: Post a bounty, and move its reward into escrow
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'kingdoms.yaml#/components/parameters/Kingdom'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: post-bounty-1
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewBounty'}
      responses:
        '200':
          description: The bounty.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BountyPanel'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    get:
      operationId: listBounties
      tags: [Bounties]
      x-resource: Bounties
      x-roles: [designer, game]
      summary: List the open bounties and warnings, oldest first
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'kingdoms.yaml#/components/parameters/Kingdom'}
      responses:
        '200':
          description: Their panels, without `heroes`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BountyList'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  bounty:
    get:
      operationId: getBounty
      tags: [Bounties]
      x-resource: Bounties
      x-roles: [designer, game]
      summary: Read a bounty's panel, with each idle hero's reasoning
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'kingdoms.yaml#/components/parameters/Kingdom'}
        - {$ref: '#/components/parameters/Bounty'}
      responses:
        '200':
          description: The bounty, open or settled.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BountyPanel'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  raises:
    post:
      operationId: raiseBounty
      tags: [Bounties]
      x-resource: Bounties
      x-roles: [designer, game]
      summary: Add to a bounty's reward
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'kingdoms.yaml#/components/parameters/Kingdom'}
        - {$ref: '#/components/parameters/Bounty'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: raise-bounty-1
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BountyRaise'}
      responses:
        '200':
          description: The bounty.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BountyPanel'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  cancellation:
    get:
      operationId: previewBountyCancellation
      tags: [Bounties]
      x-resource: Bounties
      x-roles: [designer, game]
      summary: Ask what cancelling now would return
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'kingdoms.yaml#/components/parameters/Kingdom'}
        - {$ref: '#/components/parameters/Bounty'}
      responses:
        '200':
          description: Who would get what.
          content:
            application/json:
              schema: {$ref: 'world.yaml#/components/schemas/BountySettlement'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
    post:
      operationId: cancelBounty
      tags: [Bounties]
      x-resource: Bounties
      x-roles: [designer, game]
      summary: Cancel a bounty, or remove a warning
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'kingdoms.yaml#/components/parameters/Kingdom'}
        - {$ref: '#/components/parameters/Bounty'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: cancel-bounty-1
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CancellationRequest'}
      responses:
        '200':
          description: Who got what.
          content:
            application/json:
              schema: {$ref: 'world.yaml#/components/schemas/BountySettlement'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  assignments:
    post:
      operationId: assignHolder
      tags: [Bounties]
      x-resource: Bounties
      x-roles: [designer, game]
      summary: Make a hero a holder, whatever its score and its odds
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'kingdoms.yaml#/components/parameters/Kingdom'}
        - {$ref: '#/components/parameters/Bounty'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: assign-holder-1
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HolderRequest'}
      responses:
        '200':
          description: The bounty.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BountyPanel'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  releases:
    post:
      operationId: releaseHolder
      tags: [Bounties]
      x-resource: Bounties
      x-roles: [designer, game]
      summary: Take a hero off a bounty
      description: >-
        Unless it is `controlled` or `resting`, it may choose the bounty again.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: 'kingdoms.yaml#/components/parameters/Kingdom'}
        - {$ref: '#/components/parameters/Bounty'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: release-holder-1
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HolderRequest'}
      responses:
        '200':
          description: The bounty.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BountyPanel'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    Bounty:
      name: bounty
      in: path
      required: true
      schema: {$ref: 'common.yaml#/components/schemas/Id'}
      example: '1'
    PreviewType:
      name: type
      in: query
      required: true
      description: A bounty's type, or `spell` for the wounded heroes that a spell could be cast on.
      schema: {type: string, enum: [explore, kill, defend, rescue, warning, spell]}
      example: explore
    X:
      name: x
      in: query
      required: true
      schema: {$ref: 'world.yaml#/components/schemas/Coordinate'}
      example: 20
    Y:
      name: y
      in: query
      required: true
      schema: {$ref: 'world.yaml#/components/schemas/Coordinate'}
      example: 10
    PreviewReward:
      name: reward
      in: query
      schema: {$ref: 'bounty-rules.yaml#/components/schemas/Reward'}
  schemas:
    NewBounty:
      type: object
      additionalProperties: false
      description: >-
        An explore bounty or a warning takes a `position`. The others take a `target`, or a `position` at which only
        one thing fits. `reward` is the type's default unless given. A `granted` bounty costs the treasury nothing.
      required: [type]
      properties:
        type: {$ref: 'world.yaml#/components/schemas/BountyType'}
        position: {$ref: 'world.yaml#/components/schemas/Tile'}
        target: {$ref: 'common.yaml#/components/schemas/Id'}
        reward: {$ref: 'bounty-rules.yaml#/components/schemas/Reward'}
        deadlineMinutes: {type: integer, format: int32, minimum: 1, maximum: 100000}
        granted: {type: boolean, default: false}
      example: {type: explore, position: {x: 20, y: 10}, reward: 200, deadlineMinutes: 3}
    BountyRaise:
      type: object
      additionalProperties: false
      required: [amount]
      properties:
        amount: {$ref: 'bounty-rules.yaml#/components/schemas/Reward'}
      example: {amount: 100}
    CancellationRequest:
      type: object
      additionalProperties: false
      properties:
        note: {$ref: 'bag.yaml#/components/schemas/LedgerNote'}
      example: {}
    HolderRequest:
      type: object
      additionalProperties: false
      required: [hero]
      properties:
        hero: {$ref: 'common.yaml#/components/schemas/Id'}
      example: {hero: ada}
    BountyPreview:
      type: object
      description: '`obstacle` says why nothing could be posted there.'
      required: [ruleset, cost, treasury, affordable, candidates]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        cost: {$ref: 'common.yaml#/components/schemas/Amount'}
        treasury: {$ref: 'common.yaml#/components/schemas/Amount'}
        affordable: {type: boolean}
        obstacle: {type: string, description: 'The set grows. Known: `offMap`, `unreachable`, `nothingThere`.'}
        candidates:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/PreviewCandidate'}
    PreviewCandidate:
      type: object
      required: [id, kind, position, distance]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        kind: {type: string, description: 'A thing''s kind, or `hero`.'}
        position: {$ref: 'world.yaml#/components/schemas/Tile'}
        distance: {type: number, format: double, minimum: 0}
    BountyPanel:
      type: object
      description: >-
        `ruleset` is the version whose terms it keeps, and `position` follows its target. `ticksDone` and
        `ticksNeeded` are for a watch or an escort. `odds` is the holders' mean estimate, for dangerous work.
        `heroes` is every idle hero's reasoning.
      required: [id, type, ruleset, open, reward, granted, position, postedTick, holders, earnsRenown]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        type: {$ref: 'world.yaml#/components/schemas/BountyType'}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        open: {type: boolean}
        reward: {$ref: 'common.yaml#/components/schemas/Amount'}
        granted: {type: boolean}
        target: {$ref: 'common.yaml#/components/schemas/Id'}
        position: {$ref: 'world.yaml#/components/schemas/Tile'}
        postedTick: {$ref: 'world.yaml#/components/schemas/TickNumber'}
        deadlineTick: {$ref: 'common.yaml#/components/schemas/Amount'}
        holders:
          type: array
          maxItems: 2000
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        earnsRenown: {type: boolean, description: 'Whether completing it, as things stand, pays renown and XP.'}
        ticksDone: {type: integer, format: int32, minimum: 0, maximum: 3000}
        ticksNeeded: {type: integer, format: int32, minimum: 1, maximum: 3000}
        muster: {$ref: '#/components/schemas/MusterPanel'}
        odds: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        heroes:
          type: object
          maxProperties: 2000
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: 'hero-appraisal.yaml#/components/schemas/HeroJudgement'}
        settlement: {$ref: 'world.yaml#/components/schemas/BountySettlement'}
      example:
        id: '1'
        type: explore
        ruleset: default@1
        open: true
        reward: 200
        granted: false
        position: {x: 20, y: 10}
        postedTick: 0
        holders: []
        earnsRenown: true
    MusterPanel:
      type: object
      description: '`ticksLeft` is absent until a hero has taken the bounty, and once the party has left.'
      required: [rally, size, places, gathered, departed]
      properties:
        rally: {$ref: 'world.yaml#/components/schemas/Tile'}
        size: {type: integer, format: int32, minimum: 1, maximum: 100}
        places: {type: integer, format: int32, minimum: 1, maximum: 200}
        gathered:
          type: array
          maxItems: 200
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        departed: {type: boolean}
        ticksLeft: {type: integer, format: int32, minimum: 0, maximum: 3000}
    BountyList:
      type: object
      required: [tick, items]
      properties:
        tick: {$ref: 'world.yaml#/components/schemas/TickNumber'}
        items:
          type: array
          maxItems: 500
          items: {$ref: '#/components/schemas/BountyPanel'}
