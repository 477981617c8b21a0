# Sampled kills, through the code that pays live ones.
paths:
  kills:
    post:
      operationId: simulateLoot
      tags: [Simulate]
      x-resource: LootSimulation
      summary: Start here, 5 of 5. Kill a monster many times, alone or as a party
      description: >-
        It rolls with the code that pays players, and stores nothing. Add `overrides` to try a change, and `compareTo` to see its effect.
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LootSimulationRequest'}
      responses:
        '200':
          description: What the kills gave.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LootSample'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  merge:
    post:
      operationId: mergeLootSamples
      tags: [Simulate]
      x-resource: LootSimulation
      summary: Merge the ranges of one loot simulation
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LootMergeRequest'}
      responses:
        '200':
          description: What a single request for all the ranges would have given.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LootSample'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  kill:
    post:
      operationId: simulateKill
      tags: [Simulate]
      x-resource: LootSimulation
      summary: Draw one kill from its seed, such as that of a live kill
      security: [{}, {key: []}]
      parameters:
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeededKillRequest'}
      responses:
        '200':
          description: The kill's gold and drops.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeededKill'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    LootSimulationRequest:
      type: object
      additionalProperties: false
      description: >-
        A request may have a million `kills` without a key, and twenty million with one. For more, ask for ranges with
        the same `seed` and merge them. With no `seed`, one is drawn. With no `party`, the killer is alone.
        Name a `monster`, or else a `table`, whose one draw then stands for a kill. A `party` gives the `partySize`.
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        table: {$ref: 'common.yaml#/components/schemas/Id'}
        kills: {type: integer, format: int32, minimum: 1, maximum: 20000000, default: 10000}
        firstKill: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000, default: 0, description: 'Where this range starts. A multiple of 10,000.'}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        party: {$ref: '#/components/schemas/SimulatedParty'}
        wanted: {$ref: 'loot-odds.yaml#/components/schemas/WantedItem'}
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        partySize: {$ref: 'kills.yaml#/components/schemas/PartySize'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
      example: {ruleset: avalon, monster: slime, kills: 1000, seed: '7', party: {members: [ada, bo], mode: roundRobin}}
    SimulatedParty:
      type: object
      additionalProperties: false
      description: Everyone is near every kill. With no `killer`, each kill's is drawn evenly.
      required: [members]
      properties:
        members:
          type: array
          minItems: 1
          maxItems: 200
          items: {$ref: 'common.yaml#/components/schemas/Id'}
        mode: {type: string, enum: [individual, roundRobin, random], default: individual}
        killer: {$ref: 'common.yaml#/components/schemas/Id'}
        votes:
          type: object
          description: How members vote on every contested drop. Those left out stay silent, which counts as greed.
          maxProperties: 200
          x-keys: {$ref: 'common.yaml#/components/schemas/Id'}
          additionalProperties: {$ref: '#/components/schemas/SimulatedVote'}
    SimulatedVote:
      type: string
      enum: [need, greed, pass]
    LootSample:
      type: object
      description: >-
        Tables count units over all the kills, and leave out what never dropped, but `rarities` has every rarity.
        `wanted`, here and below, means the contested drops if the request named nothing. In a sample of a `table`,
        `monster` is `none`.
      required: [ruleset, draft, fingerprint, monster, seed, firstKill, kills, gold, allItems, contested, wanted, rarities,
        rarityEstimates, items, prefixes, stats, prefixRolls, statRolls, goldHistogram, dropsHistogram, dryStreak, members]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        fingerprint: {$ref: 'sampling.yaml#/components/schemas/Fingerprint'}
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        table: {$ref: 'common.yaml#/components/schemas/Id'}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        firstKill: {$ref: 'common.yaml#/components/schemas/Amount'}
        kills: {type: integer, format: int64, minimum: 1, maximum: 9007199254740991}
        gold: {$ref: 'sampling.yaml#/components/schemas/Estimate'}
        currencies:
          type: object
          maxProperties: 100
          additionalProperties: {$ref: 'sampling.yaml#/components/schemas/Estimate'}
        allItems: {$ref: 'sampling.yaml#/components/schemas/Estimate'}
        contested: {$ref: 'sampling.yaml#/components/schemas/Estimate'}
        wanted: {$ref: 'sampling.yaml#/components/schemas/Estimate'}
        rarities:
          type: object
          maxProperties: 250
          additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
        rarityEstimates:
          type: object
          maxProperties: 250
          additionalProperties: {$ref: 'sampling.yaml#/components/schemas/Estimate'}
        items:
          type: object
          maxProperties: 50000
          additionalProperties: {$ref: 'sampling.yaml#/components/schemas/Estimate'}
        prefixes:
          type: object
          maxProperties: 1000
          additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
        stats:
          type: object
          maxProperties: 1000
          additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
        prefixRolls:
          type: object
          maxProperties: 100
          additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
        statRolls:
          type: object
          maxProperties: 100
          additionalProperties: {$ref: 'common.yaml#/components/schemas/Amount'}
        goldHistogram:
          type: array
          description: Kills by their gold.
          maxItems: 20
          items: {$ref: 'sampling.yaml#/components/schemas/Bin'}
        dropsHistogram:
          type: array
          description: Kills by their number of drops. A stack is one drop.
          maxItems: 10001
          items: {$ref: 'sampling.yaml#/components/schemas/Bin'}
        dryStreak: {$ref: '#/components/schemas/DryStreak'}
        members:
          type: array
          description: Empty without a party.
          maxItems: 200
          items: {$ref: '#/components/schemas/MemberShare'}
        comparison: {$ref: '#/components/schemas/LootSample'}
        differences: {$ref: 'loot-odds.yaml#/components/schemas/LootDifferences'}
        differenceIntervals: {$ref: '#/components/schemas/LootIntervals'}
      example:
        ruleset: default@1
        draft: false
        fingerprint: 5b0e3c7a9d1f42e68c4b2a1f
        monster: slime
        seed: '7'
        firstKill: 0
        kills: 1
        gold: {total: 5, sumOfSquares: '25', mean: 5, low: 0.882623, high: 28.324672}
        allItems: {total: 0, sumOfSquares: '0', mean: 0, low: 0, high: 3.841459}
        contested: {total: 0, sumOfSquares: '0', mean: 0, low: 0, high: 3.841459}
        wanted: {total: 0, sumOfSquares: '0', mean: 0, low: 0, high: 3.841459}
        rarities: {common: 0}
        rarityEstimates: {common: {total: 0, sumOfSquares: '0', mean: 0, low: 0, high: 3.841459}}
        items: {}
        prefixes: {}
        stats: {}
        prefixRolls: {}
        statRolls: {}
        goldHistogram: [{from: 5, to: 5, count: 1}]
        dropsHistogram: [{from: 0, to: 0, count: 1}]
        dryStreak: {longest: 1, atStart: 1, atEnd: 1}
        members: []
    LootIntervals:
      type: object
      description: Found in a comparison. An interval for each of its `differences`.
      required: [gold, allItems, wanted, rarities, items]
      properties:
        gold: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
        currencies:
          type: object
          maxProperties: 200
          additionalProperties: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
        allItems: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
        wanted: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
        rarities:
          type: object
          maxProperties: 250
          additionalProperties: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
        items:
          type: object
          maxProperties: 100000
          additionalProperties: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
    DryStreak:
      type: object
      description: Kills in a row without a wanted drop. The streaks at both ends are there for merging.
      required: [longest, atStart, atEnd]
      properties:
        longest: {$ref: 'common.yaml#/components/schemas/Amount'}
        atStart: {$ref: 'common.yaml#/components/schemas/Amount'}
        atEnd: {$ref: 'common.yaml#/components/schemas/Amount'}
    MemberShare:
      type: object
      description: What one member received in all. Each share is its part of the party's total.
      required: [member, gold, items, contested, wanted, goldShare, itemShare, contestedShare, dryStreak]
      properties:
        member: {$ref: 'common.yaml#/components/schemas/Id'}
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        items: {$ref: 'common.yaml#/components/schemas/Amount'}
        contested: {$ref: 'common.yaml#/components/schemas/Amount'}
        wanted: {$ref: 'common.yaml#/components/schemas/Amount'}
        goldShare: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        itemShare: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        contestedShare: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        dryStreak: {$ref: '#/components/schemas/DryStreak'}
    LootMergeRequest:
      type: object
      additionalProperties: false
      required: [parts]
      properties:
        parts:
          type: array
          description: Whole answers, in any order, whose ranges meet end to end. A merged answer can be a part again.
          minItems: 1
          maxItems: 100
          items: {$ref: '#/components/schemas/LootSample'}
      example:
        parts:
          - ruleset: default@1
            draft: false
            fingerprint: 5b0e3c7a9d1f42e68c4b2a1f
            monster: slime
            seed: '7'
            firstKill: 0
            kills: 1
            gold: {total: 5, sumOfSquares: '25', mean: 5, low: 0.882623, high: 28.324672}
            allItems: {total: 0, sumOfSquares: '0', mean: 0, low: 0, high: 3.841459}
            contested: {total: 0, sumOfSquares: '0', mean: 0, low: 0, high: 3.841459}
            wanted: {total: 0, sumOfSquares: '0', mean: 0, low: 0, high: 3.841459}
            rarities: {common: 0}
            rarityEstimates: {common: {total: 0, sumOfSquares: '0', mean: 0, low: 0, high: 3.841459}}
            items: {}
            prefixes: {}
            stats: {}
            prefixRolls: {}
            statRolls: {}
            goldHistogram: [{from: 5, to: 5, count: 1}]
            dropsHistogram: [{from: 0, to: 0, count: 1}]
            dryStreak: {longest: 1, atStart: 1, atEnd: 1}
            members: []
    SeededKillRequest:
      type: object
      additionalProperties: false
      required: [seed]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        table: {$ref: 'common.yaml#/components/schemas/Id'}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        partySize: {$ref: 'kills.yaml#/components/schemas/PartySize'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
        pity: {$ref: 'levels.yaml#/components/schemas/PityCounts'}
      example: {monster: ettin, seed: '-4962768465676381896'}
    SeededKill:
      type: object
      description: '`gold` is what a killer who is alone gets. `pity` has the counts afterwards, if the tables have any.'
      required: [ruleset, draft, gold, drops]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        gold: {$ref: 'common.yaml#/components/schemas/Amount'}
        currencies: {$ref: 'common.yaml#/components/schemas/Currencies'}
        drops:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/SeededDrop'}
        pity: {$ref: 'levels.yaml#/components/schemas/PityCounts'}
        comparison: {$ref: '#/components/schemas/SeededKill'}
      example: {ruleset: default@1, draft: false, gold: 5, drops: []}
    SeededDrop:
      type: object
      required: [item, quantity, contested]
      properties:
        item: {$ref: 'items.yaml#/components/schemas/ItemAppraisal'}
        quantity: {$ref: 'common.yaml#/components/schemas/Amount'}
        contested: {type: boolean, description: 'By its own worth, or because its table guarantees it.'}
