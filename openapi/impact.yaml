# What a draft would change.
paths:
  report:
    post:
      operationId: simulateImpact
      x-takes-whole-rules: true
      tags: [Simulate]
      x-resource: Impact
      summary: Report what a draft changes in XP, drop odds and bounty uptake
      security: [{}, {key: []}]
      parameters:
        - {$ref: 'common.yaml#/components/parameters/AcceptLanguage'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ImpactRequest'}
      responses:
        '200':
          description: The changes, largest first, and warnings.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImpactReport'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
  replay:
    post:
      operationId: replayRealm
      tags: [Simulate]
      x-resource: Impact
      summary: Replay a realm's recent XP awards and kills under a draft, paying nothing
      x-roles: [designer]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RealmReplayRequest'}
      responses:
        '200':
          description: What was paid, and what would have been.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RealmReplay'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
        '503': {$ref: 'common.yaml#/components/responses/Unavailable'}
        default: {$ref: 'common.yaml#/components/responses/Failed'}
components:
  schemas:
    ImpactRequest:
      type: object
      additionalProperties: false
      description: With no `compareTo`, the draft is compared with the version that it is made from.
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        limit: {type: integer, format: int32, minimum: 1, maximum: 1000, default: 20, description: The most changes listed for each system.}
        runs: {type: integer, format: int32, minimum: 0, maximum: 200, default: 20, description: 'Of each preset world, if the bounty rules differ.'}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
      example: {overrides: {xp: {minimumGain: 5}}, limit: 3}
    ImpactReport:
      type: object
      description: '`baseline` is the side that `before` comes from. `seed` is 0 unless one was given. `lootTotals` sums each item and currency over one kill of every monster.'
      required: [ruleset, draft, baseline, baselineDraft, seed, warnings, xp, loot, bounties]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        baseline: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        baselineDraft: {type: boolean}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        warnings:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/ImpactWarning'}
        xp: {$ref: '#/components/schemas/ImpactChanges'}
        progression: {$ref: '#/components/schemas/ImpactChanges'}
        loot: {$ref: '#/components/schemas/ImpactChanges'}
        lootTotals: {$ref: '#/components/schemas/ImpactChanges'}
        bounties: {$ref: '#/components/schemas/ImpactChanges'}
      example:
        ruleset: default@1
        draft: true
        baseline: default@1
        baselineDraft: false
        seed: '0'
        warnings: []
        xp:
          total: 1
          changes:
            - {measure: deathLoss, subject: ['11'], text: XP lost on dying at level 11, before: 80, after: 75, size: 0.0625}
        loot: {total: 0, changes: []}
        bounties: {total: 0, changes: []}
    ImpactChanges:
      type: object
      description: '`total` counts those past the limit too.'
      required: [total, changes]
      properties:
        total: {$ref: 'common.yaml#/components/schemas/Amount'}
        changes:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/ImpactChange'}
    ImpactChange:
      type: object
      description: >-
        `size` orders the changes, and how it is worked out may be refined. A change that was sampled has a
        `differenceInterval`, for `after` minus `before`. The others are exact.
      required: [measure, subject, text, before, after, size]
      properties:
        measure: {type: string, description: The set grows; the manual's page on simulation lists it.}
        subject:
          type: array
          description: What is measured, such as a monster and an item.
          maxItems: 5
          items: {type: string}
        text: {type: string, description: 'Both, in words.'}
        before: {type: number, format: double, minimum: 0}
        after: {type: number, format: double, minimum: 0}
        size: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        missingFrom:
          type: string
          description: >-
            `before` or `after`, if that side lacks the race, camp or monster. It then has no such figure, and its 0
            only fills the field.
        differenceInterval: {$ref: 'sampling.yaml#/components/schemas/DifferenceInterval'}
    ImpactWarning:
      type: object
      required: [code, pointer, text]
      properties:
        code:
          type: string
          description: >-
            The set grows. Known: `sectionRemoved`, `raceOvertakes`, `floorHidesGap`, `bountyNeverTaken`,
            `changeNotMeasured`, `itemNoLongerDrops`, `chanceMovesTenfold`.
        pointer: {type: string, description: A JSON pointer into the rules.}
        text: {type: string}
    RealmReplayRequest:
      type: object
      additionalProperties: false
      description: >-
        `ruleset` is the version in force in the realm unless given. `before` is what was paid or, with `compareTo`,
        what that would have paid.
      required: [realm]
      properties:
        realm: {$ref: 'common.yaml#/components/schemas/Id'}
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        overrides: {$ref: 'common.yaml#/components/schemas/Overrides'}
        compareTo: {$ref: 'common.yaml#/components/schemas/RulesetChoice'}
        latest: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 1000, description: How many of the latest awards and kills to replay.}
        limit: {type: integer, format: int32, minimum: 0, maximum: 100, default: 10, description: 'The most changed awards, and changed kills, to list.'}
      example: {realm: avalon, overrides: {loot: {monsters: {slime: {minGold: 20, maxGold: 30}}}}}
    RealmReplay:
      type: object
      required: [ruleset, draft, realm, awards, kills]
      properties:
        ruleset: {$ref: 'common.yaml#/components/schemas/RulesetRef'}
        draft: {type: boolean}
        realm: {$ref: 'common.yaml#/components/schemas/Id'}
        awards: {$ref: '#/components/schemas/ReplayedAwards'}
        kills: {$ref: '#/components/schemas/ReplayedKills'}
        trackAwards: {$ref: '#/components/schemas/ReplayedTrackAwards'}
      example:
        ruleset: default@1
        draft: true
        realm: live
        awards:
          replayed: 0
          changed: 0
          skipped: 0
          actorXp: {before: 0, after: 0}
          targetXp: {before: 0, after: 0}
          coins: {before: 0, after: 0}
          actorXpByRace: {}
          examples: []
        kills: {replayed: 0, changed: 0, skipped: 0, gold: {before: 0, after: 0}, rarities: {}, items: {}, examples: []}
    BeforeAndAfter:
      type: object
      required: [before, after]
      properties:
        before: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
        after: {$ref: 'common.yaml#/components/schemas/SignedAmount'}
    ReplayedAwards:
      type: object
      description: >-
        A death counts for the loss that is due, whatever the victim had. `skipped` awards name a race or camp that
        the rules lack, and are in no sum.
      required: [replayed, changed, skipped, actorXp, targetXp, coins, actorXpByRace, examples]
      properties:
        replayed: {$ref: 'common.yaml#/components/schemas/Amount'}
        changed: {$ref: 'common.yaml#/components/schemas/Amount'}
        skipped: {$ref: 'common.yaml#/components/schemas/Amount'}
        actorXp: {$ref: '#/components/schemas/BeforeAndAfter'}
        targetXp: {$ref: '#/components/schemas/BeforeAndAfter'}
        coins: {$ref: '#/components/schemas/BeforeAndAfter'}
        actorXpByRace:
          type: object
          maxProperties: 1000
          additionalProperties: {$ref: '#/components/schemas/BeforeAndAfter'}
        examples:
          type: array
          description: Latest first.
          maxItems: 100
          items: {$ref: '#/components/schemas/ChangedAward'}
    ChangedAward:
      type: object
      description: '`event` is its number in the realm''s feed.'
      required: [event, actor, actorXp, targetXp, coins]
      properties:
        event: {$ref: 'common.yaml#/components/schemas/Amount'}
        actor: {$ref: 'common.yaml#/components/schemas/Id'}
        actorXp: {$ref: '#/components/schemas/BeforeAndAfter'}
        targetXp: {$ref: '#/components/schemas/BeforeAndAfter'}
        coins: {$ref: '#/components/schemas/BeforeAndAfter'}
    ReplayedKills:
      type: object
      description: >-
        Gold and currencies that the game fixed stay as they were. `skipped` kills are of a monster that the rules lack, or
        fail in a formula, and are in no sum. Each kill has the level, modifiers and pity counts that it had. `gold` is before modifiers.
      required: [replayed, changed, skipped, gold, rarities, items, examples]
      properties:
        replayed: {$ref: 'common.yaml#/components/schemas/Amount'}
        changed: {$ref: 'common.yaml#/components/schemas/Amount'}
        skipped: {$ref: 'common.yaml#/components/schemas/Amount'}
        gold: {$ref: '#/components/schemas/BeforeAndAfter'}
        currencies:
          type: object
          maxProperties: 1000
          additionalProperties: {$ref: '#/components/schemas/BeforeAndAfter'}
        rarities:
          type: object
          maxProperties: 250
          additionalProperties: {$ref: '#/components/schemas/BeforeAndAfter'}
        items:
          type: object
          description: Only those whose number differs.
          maxProperties: 100000
          additionalProperties: {$ref: '#/components/schemas/BeforeAndAfter'}
        examples:
          type: array
          description: Latest first.
          maxItems: 100
          items: {$ref: '#/components/schemas/ChangedKill'}
    ReplayedTrackAwards:
      type: object
      description: >-
        The progression section's awards, each at the level that its character had. A kill or a paid award counts once. One
        that the rules cannot calculate is `skipped`. `tracks` and `awards` sum the XP by their keys. Absent if there were none.
      required: [replayed, changed, skipped, tracks, awards]
      properties:
        replayed: {$ref: 'common.yaml#/components/schemas/Amount'}
        changed: {$ref: 'common.yaml#/components/schemas/Amount'}
        skipped: {$ref: 'common.yaml#/components/schemas/Amount'}
        tracks:
          type: object
          additionalProperties: {$ref: '#/components/schemas/BeforeAndAfter'}
        awards:
          type: object
          additionalProperties: {$ref: '#/components/schemas/BeforeAndAfter'}
    ChangedKill:
      type: object
      description: '`/v1/simulate/kill` shows its drops under any rules, given all of this but `kill`.'
      required: [kill, monster, seed]
      properties:
        kill: {$ref: 'common.yaml#/components/schemas/Id'}
        monster: {$ref: 'common.yaml#/components/schemas/Id'}
        seed: {$ref: 'common.yaml#/components/schemas/Seed'}
        level: {$ref: 'xp.yaml#/components/schemas/Level'}
        partySize: {$ref: 'kills.yaml#/components/schemas/PartySize'}
        modifiers: {$ref: 'modifiers.yaml#/components/schemas/ModifierPercents'}
        pity: {$ref: 'levels.yaml#/components/schemas/PityCounts'}
