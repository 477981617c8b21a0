# Many runs of a small world, through the function that ticks live kingdoms. With no `seed`, one is drawn.
paths:
  runs:
    post:
      operationId: simulateKingdom
      tags: [Simulate]
      x-resource: KingdomSimulation
      summary: Play a kingdom many times, and see how each bounty fares
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/KingdomSimulationRequest'}
      responses:
        '200':
          description: Each bounty over all the runs.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KingdomSample'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  merge:
    post:
      operationId: mergeKingdomSamples
      tags: [Simulate]
      x-resource: KingdomSimulation
      summary: Merge the ranges of one kingdom simulation
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/KingdomMergeRequest'}
      responses:
        '200':
          description: What a single request for all the ranges would have given.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KingdomSample'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  replay:
    post:
      operationId: replayKingdomRun
      tags: [Simulate]
      x-resource: KingdomSimulation
      summary: Play one run, frame by frame
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/KingdomReplayRequest'}
      responses:
        '200':
          description: The run, to be drawn.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KingdomReplay'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  inspection:
    post:
      operationId: inspectKingdomRun
      tags: [Simulate]
      x-resource: KingdomSimulation
      summary: Stop one run at a tick, and read its panels and previews
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/KingdomInspectionRequest'}
      responses:
        '200':
          description: What a live kingdom would show at that moment.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KingdomInspection'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  rewardSearch:
    post:
      operationId: searchReward
      tags: [Simulate]
      x-resource: KingdomSimulation
      summary: Find the least reward that gets a job done
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RewardSearchRequest'}
      responses:
        '200':
          description: The reward, and every one that was tried.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RewardSearch'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  presets:
    get:
      operationId: getWorldPresets
      tags: [Simulate]
      x-resource: KingdomSimulation
      summary: Read the preset worlds
      security: [{}, {key: []}]
      responses:
        '200':
          description: The presets, by name.
          content:
            application/json:
              schema: {$ref: 'simulated-world.yaml#/components/schemas/WorldPresets'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    KingdomSimulationRequest:
      type: object
      additionalProperties: false
      description: Give a `preset`, a `world` or both.
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        preset: {$ref: 'common.yaml#/components/schemas/Id'}
        world: {$ref: 'simulated-world.yaml#/components/schemas/SimulatedWorld'}
        runs: {type: integer, format: int32, minimum: 1, maximum: 1000000, default: 100}
        firstRun: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000, default: 0, description: Where this range starts.}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
      example: {preset: frontier, runs: 5, seed: '7'}
    KingdomSample:
      type: object
      description: '`deaths` are those of all heroes, and `cost` is the gold that left the treasury for good.'
      required: [ruleset, draft, fingerprint, seed, firstRun, runs, ticksPerSecond, deaths, cost, bounties]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        fingerprint: {$ref: 'sampling.yaml#/components/schemas/Fingerprint'}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        firstRun: {$ref: 'common.yaml#/components/schemas/Amount'}
        runs: {type: integer, format: int64, minimum: 1, maximum: 9007199254740991}
        ticksPerSecond: {type: integer, format: int32, minimum: 1, maximum: 1000000}
        deaths: {$ref: 'sampling.yaml#/components/schemas/Estimate'}
        cost: {$ref: 'sampling.yaml#/components/schemas/Estimate'}
        bounties:
          type: array
          description: One for each flag, in their order.
          maxItems: 50
          items: {$ref: '#/components/schemas/FlagSample'}
        comparison: {$ref: '#/components/schemas/KingdomSample'}
      example:
        ruleset: default@1
        draft: false
        fingerprint: 5b0e3c7a9d1f42e68c4b2a1f
        seed: '7'
        firstRun: 0
        runs: 1
        ticksPerSecond: 5
        deaths: {total: 0, sumOfSquares: '0', mean: 0, low: 0, high: 3.841459}
        cost: {total: 0, sumOfSquares: '0', mean: 0, low: 0, high: 3.841459}
        bounties: []
    FlagSample:
      type: object
      description: >-
        `reward` is a warning's fee. `ticks` run from posting to completion, and are absent if it never completed.
        `deaths` are those of its holders. A bounty that is refunded or still open costs nothing. Raises count in `cost`,
        and not in `reward`.
      required: [type, reward, taken, completed, outcomes, ticksHistogram, deaths, cost]
      properties:
        type: {$ref: 'world.yaml#/components/schemas/BountyType'}
        target: {$ref: 'common.yaml#/components/schemas/Id'}
        reward: {$ref: 'common.yaml#/components/schemas/Amount'}
        taken: {$ref: 'sampling.yaml#/components/schemas/Rate'}
        completed: {$ref: 'sampling.yaml#/components/schemas/Rate'}
        outcomes:
          type: object
          description: 'Runs by outcome. The set grows. Known: `completed`, `cancelled`, `expired`, `targetGone`, `open`, `notPosted`.'
          maxProperties: 20
          additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
        raiseOutcomes:
          type: object
          description: >-
            Its raises in all the runs, by outcome. Absent if it has none. The set grows. Known: `made`,
            `treasuryTooLow`, `notOpen`.
          maxProperties: 20
          additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
          example: {made: 18, notOpen: 2}
        ticks: {$ref: 'sampling.yaml#/components/schemas/Percentiles'}
        ticksHistogram:
          type: array
          maxItems: 3000
          items: {$ref: 'sampling.yaml#/components/schemas/Bin'}
        deaths: {$ref: 'sampling.yaml#/components/schemas/Estimate'}
        cost: {$ref: 'sampling.yaml#/components/schemas/Estimate'}
        differences: {$ref: '#/components/schemas/FlagDifferences'}
        differenceIntervals: {$ref: '#/components/schemas/FlagIntervals'}
    FlagDifferences:
      type: object
      description: Found in a comparison. The answer's rates, means and median minus the comparison's.
      required: [taken, completed, deaths, cost]
      properties:
        taken: {type: number, format: double}
        completed: {type: number, format: double}
        deaths: {type: number, format: double}
        cost: {type: number, format: double}
        medianTicks: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
    FlagIntervals:
      type: object
      description: Found in a comparison. An interval for each of its `differences`.
      required: [taken, completed, deaths, cost]
      properties:
        taken: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
        completed: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
        deaths: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
        cost: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
        medianTicks: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
    KingdomMergeRequest:
      type: object
      additionalProperties: false
      required: [parts]
      properties:
        parts:
          type: array
          description: Whole answers, in any order, whose ranges meet end to end. A merged answer can be a part again.
          minItems: 1
          maxItems: 100
          items: {$ref: '#/components/schemas/KingdomSample'}
      example:
        parts:
          - ruleset: default@1
            draft: false
            fingerprint: 5b0e3c7a9d1f42e68c4b2a1f
            seed: '7'
            firstRun: 0
            runs: 1
            ticksPerSecond: 5
            deaths: {total: 0, sumOfSquares: '0', mean: 0, low: 0, high: 3.841459}
            cost: {total: 0, sumOfSquares: '0', mean: 0, low: 0, high: 3.841459}
            bounties: []
    RewardSearchRequest:
      type: object
      additionalProperties: false
      description: >-
        Tries multiples of `step` on one flag, all on the same luck. The treasury is adjusted by the change of reward,
        so that the other flags have what they had. The flag's raises come on top of each reward tried.
      required: [flag]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        preset: {$ref: 'common.yaml#/components/schemas/Id'}
        world: {$ref: 'simulated-world.yaml#/components/schemas/SimulatedWorld'}
        flag: {type: integer, format: int32, minimum: 0, maximum: 49, description: 'Its place among the world''s flags, from 0.'}
        probability: {type: number, format: double, minimum: 0.001, maximum: 1, default: 0.9}
        step: {type: integer, format: int64, minimum: 1, maximum: 1000000000000, default: 50}
        maxReward: {type: integer, format: int64, minimum: 1, maximum: 1000000000000, default: 3200}
        runs: {type: integer, format: int32, minimum: 1, maximum: 1000000, default: 50, description: For each reward tried.}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
      example: {preset: frontier, flag: 0, probability: 0.8, runs: 5, seed: '7'}
    RewardSearch:
      type: object
      description: >-
        `reward` reaches the probability, and one `step` less does not. It is absent if no reward tried does. In a
        comparison, `rewardDifference` is the answer minus the comparison, and `differenceInterval` is its interval.
      required: [ruleset, draft, seed, runs, tried]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        runs: {$ref: 'common.yaml#/components/schemas/Amount'}
        reward: {$ref: 'common.yaml#/components/schemas/Amount'}
        tried:
          type: array
          description: Lowest first.
          maxItems: 100
          items: {$ref: '#/components/schemas/RewardTrial'}
        comparison: {$ref: '#/components/schemas/RewardSearch'}
        rewardDifference: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        differenceInterval: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
      example:
        ruleset: default@1
        draft: false
        seed: '7'
        runs: 5
        reward: 50
        tried: [{reward: 50, completed: {count: 5, rate: 1, low: 0.565518, high: 1}}]
    RewardTrial:
      type: object
      required: [reward, completed]
      properties:
        reward: {$ref: 'common.yaml#/components/schemas/Amount'}
        completed: {$ref: 'sampling.yaml#/components/schemas/Rate'}
    KingdomReplayRequest:
      type: object
      additionalProperties: false
      description: '`run` is the very run of that number in a simulation with the same seed.'
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        preset: {$ref: 'common.yaml#/components/schemas/Id'}
        world: {$ref: 'simulated-world.yaml#/components/schemas/SimulatedWorld'}
        run: {type: integer, format: int64, minimum: 0, maximum: 1000000001000000, default: 0}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        ticksPerFrame: {type: integer, format: int32, minimum: 1, maximum: 18000, default: 5}
      example: {preset: frontier, seed: '7', ticksPerFrame: 100}
    KingdomReplay:
      type: object
      description: '`world` is whole, and its `map` has all that is blocked. The first frame is of tick 0, and the last of the run''s last tick.'
      required: [ruleset, draft, seed, run, ticksPerSecond, world, frames]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        run: {$ref: 'common.yaml#/components/schemas/Amount'}
        ticksPerSecond: {type: integer, format: int32, minimum: 1, maximum: 1000000}
        world: {$ref: 'simulated-world.yaml#/components/schemas/SimulatedWorld'}
        frames:
          type: array
          maxItems: 18001
          items: {$ref: '#/components/schemas/ReplayFrame'}
        comparison: {$ref: '#/components/schemas/KingdomReplay'}
      example:
        ruleset: default@1
        draft: false
        seed: '7'
        run: 0
        ticksPerSecond: 5
        world: {map: {width: 40, height: 40}, castle: {x: 5, y: 5}, flags: [{type: defend, target: castle}]}
        frames: []
    ReplayFrame:
      type: object
      description: Who and what is left at a tick, and what happened since the frame before.
      required: [tick, treasury, heroes, things, flags, warningZones, revealed, decisions, settlements]
      properties:
        tick: {$ref: 'world.yaml#/components/schemas/TickNumber'}
        treasury: {$ref: 'common.yaml#/components/schemas/Amount'}
        heroes:
          type: array
          maxItems: 100
          items: {$ref: '#/components/schemas/ReplayFigure'}
        things:
          type: array
          description: Monsters, strongholds and carriers.
          maxItems: 200
          items: {$ref: '#/components/schemas/ReplayFigure'}
        flags:
          type: array
          description: Those that are open. A bounty's id is its flag's place in the world, from 0.
          maxItems: 50
          items: {$ref: '#/components/schemas/ReplayFlag'}
        warningZones:
          type: array
          maxItems: 50
          items: {$ref: 'ticks.yaml#/components/schemas/WarningZone'}
        revealed:
          type: array
          description: The tiles whose fog has lifted, each as y times the map's width plus x.
          maxItems: 65536
          items: {type: integer, format: int32, minimum: 0, maximum: 65535}
        decisions:
          type: array
          description: The last of each hero.
          maxItems: 100
          items: {$ref: 'ticks.yaml#/components/schemas/HeroDecision'}
        settlements:
          type: array
          maxItems: 50
          items: {$ref: 'world.yaml#/components/schemas/BountySettlement'}
        refusals:
          type: array
          description: The flags that could not be posted, and the raises that could not be made. Absent if there is none.
          maxItems: 5050
          items: {$ref: '#/components/schemas/FlagRefusal'}
          example: [{bounty: '4', tick: 300, reason: treasuryTooLow, cost: 200, treasury: 150}]
    FlagRefusal:
      type: object
      description: >-
        Why a flag was not posted or, with `raise`, not raised. `tick` is when that became certain: the raises still to
        come are refused as soon as their flag is over. `cost` is the gold that it needed, and `treasury` the gold there was.
      required: [bounty, tick, reason, cost, treasury]
      properties:
        bounty: {$ref: 'common.yaml#/components/schemas/Id'}
        raise: {type: integer, format: int32, minimum: 0, maximum: 99, description: 'Its place among the flag''s `raises`, from 0.', example: 0}
        tick: {$ref: 'world.yaml#/components/schemas/TickNumber'}
        reason:
          type: string
          maxLength: 64
          description: 'The set grows. Known: `treasuryTooLow`, `targetGone` for a flag, and `notOpen` for a raise.'
          example: treasuryTooLow
        cost: {$ref: 'common.yaml#/components/schemas/Amount'}
        treasury: {$ref: 'common.yaml#/components/schemas/Amount'}
      example: {bounty: '0', raise: 1, tick: 40, reason: treasuryTooLow, cost: 500, treasury: 450}
    ReplayFigure:
      type: object
      description: '`order` and `potions` are for a hero.'
      required: [id, position, healthPercent]
      properties:
        id: {$ref: 'common.yaml#/components/schemas/Id'}
        position: {$ref: 'world.yaml#/components/schemas/Tile'}
        healthPercent: {$ref: 'world.yaml#/components/schemas/HealthPercent'}
        order: {type: string, description: The type of its order.}
        potions: {$ref: 'world.yaml#/components/schemas/Strength'}
    ReplayFlag:
      type: object
      description: '`ticksDone` count a watch or an escort. `rally` is there while a party gathers.'
      required: [bounty, type, position, reward, holders, ticksDone]
      properties:
        bounty: {$ref: 'common.yaml#/components/schemas/Id'}
        type: {$ref: 'world.yaml#/components/schemas/BountyType'}
        position: {$ref: 'world.yaml#/components/schemas/Tile'}
        reward: {$ref: 'common.yaml#/components/schemas/Amount'}
        holders:
          type: array
          maxItems: 100
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        ticksDone: {$ref: 'common.yaml#/components/schemas/Amount'}
        rally: {$ref: 'world.yaml#/components/schemas/Tile'}
    KingdomInspectionRequest:
      type: object
      additionalProperties: false
      description: '`aim` asks what a new flag would cost and be placed on.'
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        preset: {$ref: 'common.yaml#/components/schemas/Id'}
        world: {$ref: 'simulated-world.yaml#/components/schemas/SimulatedWorld'}
        run: {type: integer, format: int64, minimum: 0, maximum: 1000000001000000, default: 0}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        tick: {type: integer, format: int32, minimum: 0, maximum: 18000, default: 0}
        aim: {$ref: '#/components/schemas/FlagAim'}
      example: {preset: frontier, seed: '7', tick: 20, aim: {type: kill, position: {x: 88, y: 54}}}
    FlagAim:
      type: object
      additionalProperties: false
      required: [type, position]
      properties:
        type: {$ref: 'world.yaml#/components/schemas/BountyType'}
        position: {$ref: 'world.yaml#/components/schemas/Tile'}
        reward: {$ref: 'bounty-rules.yaml#/components/schemas/Reward'}
    KingdomInspection:
      type: object
      required: [ruleset, draft, seed, tick, flags]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        tick: {$ref: 'world.yaml#/components/schemas/TickNumber'}
        flags:
          type: array
          description: Those that are open. A bounty's id is its flag's place in the world, from 0.
          maxItems: 50
          items: {$ref: '#/components/schemas/InspectedFlag'}
        refusals:
          type: array
          description: The flags and raises refused up to this tick. Absent if there is none.
          maxItems: 5050
          items: {$ref: '#/components/schemas/FlagRefusal'}
          example: [{bounty: '0', raise: 1, tick: 20, reason: treasuryTooLow, cost: 500, treasury: 450}]
        preview: {$ref: 'bounties.yaml#/components/schemas/BountyPreview'}
        comparison: {$ref: '#/components/schemas/KingdomInspection'}
      example: {ruleset: default@1, draft: false, seed: '7', tick: 20, flags: []}
    InspectedFlag:
      type: object
      description: '`cancellation` is what cancelling it now would return.'
      required: [panel, cancellation]
      properties:
        panel: {$ref: 'bounties.yaml#/components/schemas/BountyPanel'}
        cancellation: {$ref: 'world.yaml#/components/schemas/BountySettlement'}
        holders:
          type: object
          description: >-
            How each holder judges the bounty at this tick, with its health, potions and companions as they now are.
            `accepts` says whether it would take it again. Absent if there is no holder.
          maxProperties: 100
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: 'hero-appraisal.yaml#/components/schemas/HeroJudgement'}
          example:
            knight:
              score: 1
              terms: {reward: 1, glory: 0.15, danger: -0.1, curiosity: 0.15, renown: 0, distance: -0.2, lowHealth: 0}
              accepts: true
              refusals: []
              hints: []
