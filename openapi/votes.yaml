paths:
  votes:
    get:
      operationId: listOpenVotes
      tags: [Loot]
      x-resource: Votes
      x-roles: [designer, game, player]
      summary: List the open need/greed votes
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Voter'}
        - {$ref: 'common.yaml#/components/parameters/Cursor'}
        - {$ref: 'common.yaml#/components/parameters/Limit'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      responses:
        '200':
          description: A page of votes.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VotePage'}
          links:
            getVote: {operationId: getVote, parameters: {vote: '$response.body#/items/0/id'}}
            castBallot: {operationId: castBallot, parameters: {vote: '$response.body#/items/0/id'}}
            skipVoteWait: {operationId: skipVoteWait, parameters: {vote: '$response.body#/items/0/id'}}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  vote:
    get:
      operationId: getVote
      tags: [Loot]
      x-resource: Votes
      x-roles: [designer, game, player]
      summary: Read a vote and, once it has ended, its rolls and its winner
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Vote'}
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      responses:
        '200':
          description: The vote.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Vote'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  ballots:
    post:
      operationId: castBallot
      tags: [Loot]
      x-resource: Votes
      x-roles: [designer, game, player]
      summary: Answer a vote
      description: >-
        The last answer ends it.
      parameters:
        - {$ref: 'realms.yaml#/components/parameters/Realm'}
        - {$ref: '#/components/parameters/Vote'}
        - name: Idempotency-Key
          in: header
          required: true
          description: New for each command, and the same for its retries.
          schema: {$ref: 'common.yaml#/components/schemas/IdempotencyKey'}
          example: cast-ballot-1
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Ballot'}
      responses:
        '200':
          description: The vote as it now is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Vote'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  parameters:
    Vote:
      name: vote
      in: path
      required: true
      description: The `id` of a vote, as the list of open votes has it. A kill names it too.
      schema: {$ref: 'common.yaml#/components/schemas/Id'}
      example: copy-the-vote-id
    Voter:
      name: character
      in: query
      description: Only the votes that this character takes part in.
      schema: {$ref: 'common.yaml#/components/schemas/Id'}
      example: ada
  schemas:
    Ballot:
      type: object
      additionalProperties: false
      required: [character, choice]
      properties:
        character: {$ref: 'common.yaml#/components/schemas/Id'}
        choice: {type: string, enum: [need, greed, pass]}
      example: {character: ada, choice: need}
    Vote:
      type: object
      description: '`seed`, `rounds`, `winner`, `endedAt` and `deliveries` appear when it has ended.'
      required: [id, ruleset, kill, open, closesAt, prize, voters]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        kill: {$ref: 'common.yaml#/components/schemas/Id'}
        open: {type: boolean}
        closesAt: {type: string, format: date-time}
        prize: {$ref: 'items.yaml#/components/schemas/ItemStack'}
        voters:
          type: array
          maxItems: 201
          items: {$ref: '#/components/schemas/Voter'}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        rounds:
          type: array
          description: The rolls of the best class, then a round for each tie at the top.
          items: {$ref: '#/components/schemas/VoteRound'}
        winner: {$ref: 'common.yaml#/components/schemas/Id'}
        endedAt: {type: string, format: date-time}
        deliveries:
          type: array
          maxItems: 2
          items: {$ref: 'items.yaml#/components/schemas/Delivery'}
    Voter:
      type: object
      required: [character]
      properties:
        character: {$ref: 'common.yaml#/components/schemas/Id'}
        choice: {type: string, description: '`need`, `greed` or `pass`. Absent for silence, which counts as greed.'}
    VoteRound:
      type: object
      required: [rolls]
      properties:
        rolls:
          type: array
          maxItems: 201
          items: {$ref: '#/components/schemas/VoteRoll'}
    VoteRoll:
      type: object
      required: [character, roll]
      properties:
        character: {$ref: 'common.yaml#/components/schemas/Id'}
        roll: {type: integer, format: int32, minimum: 1, maximum: 100}
    VotePage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/Vote'}
        nextCursor: {type: string, description: Absent on the last page.}
