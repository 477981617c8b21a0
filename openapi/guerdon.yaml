openapi: 3.0.3
info:
  title: Guerdon
  version: 1.1.0
  description: |
    A reward service for games. One versioned ruleset pays live players, answers a designer's "what if" and
    explains every number.

    ### Start with these five

    Press **Authorize**, and paste the key from `guerdon-data/admin.key`. Then use **Try it out** on the operations
    marked "Start here":

    1. Under **Rulesets**, create a ruleset, which says what your game pays.
    2. Under **Realms**, create a realm: a game world that follows those rules.
    3. Just below, bring in its characters.
    4. Under **Loot**, report a kill, which pays them.
    5. Under **Simulate**, try a thousand kills, which pays nobody.

    On a new database every example works, from top to bottom. The service makes up the ids of votes, ground items and
    forge orders, so copy those from the answer before. To send a command again with other values, change its
    `Idempotency-Key` too, and any `killId` or `id`.

    ### What holds everywhere

    - An operation needs `Authorization: Bearer KEY` unless its `security` allows none. `x-roles` lists the
      roles that may call it besides `admin`. In a realm, that means the realm's own `game` and `support` keys, and
      `designer` keys if it is a sandbox. `player` is a token for one character, which may call nothing else.
    - A POST that changes a realm needs an `Idempotency-Key`, and for at least 14 days a repeat with the same one gets
      the first answer and changes nothing. A tick needs none: its number is its key.
    - The answer of a command that moves anything has a `Transaction-Id` header, and so have its replays.
    - Making a ruleset, a version or a key answers 201. Every other success is a 200.
    - Every error is `application/problem+json` with a stable `code`. After a 429 or a 503, wait for `Retry-After`.
    - Errors, faults and warnings are worded in English or French, by `Accept-Language`, on every operation.
    - Every answer has an `X-Request-Id`, which the service's log repeats. Send one to choose it.
    - Requests are strict: an unknown field is refused. Answers may gain fields and values, so ignore what you
      do not know.
  license:
    name: Apache-2.0
    url: https://www.apache.org/licenses/LICENSE-2.0
servers:
  - url: /
security:
  - key: []
tags:
  - name: Rulesets
    description: Named rules with immutable, numbered versions.
  - name: Realms
    description: A game's world, with its characters, its ledger and its events.
  - name: Loot
    description: Items, kills, sharing, keeping and crafting.
  - name: Simulate
    description: Stateless answers to "what if", on any ruleset version or draft.
  - name: Economy
    description: Transactions, offers, reversals and reports.
  - name: Experience
    description: Live XP awards, and levels.
  - name: Bounties
    description: Kingdoms, their flags, what heroes decide, and who is paid.
  - name: Keys
    description: API keys and their roles.
  - name: Service
    description: About the running service.
# In the order of the tags. Each example goes on from those above it.
paths:
  /v1/rulesets:
    $ref: 'rulesets.yaml#/paths/rulesets'
  /v1/rulesets/{ref}:
    $ref: 'rulesets.yaml#/paths/ruleset'
  /v1/rulesets/{ref}/validation:
    $ref: 'rulesets.yaml#/paths/validation'
  /v1/rulesets/{name}/versions:
    $ref: 'rulesets.yaml#/paths/versions'
  /v1/rulesets/{ref}/diff:
    $ref: 'rulesets.yaml#/paths/diff'
  /v1/rulesets/{name}/visibility:
    $ref: 'rulesets.yaml#/paths/visibility'
  /v1/rulesets/{name}/protection:
    $ref: 'rulesets.yaml#/paths/protection'
  /v1/rulesets/{ref}/odds/{table}:
    $ref: 'pity.yaml#/paths/published'
  /v1/rulesets/{ref}/export:
    $ref: 'ruleset-files.yaml#/paths/export'
  /v1/rulesets/{name}/import:
    $ref: 'ruleset-files.yaml#/paths/import'
  /v1/tables:
    $ref: 'spreadsheets.yaml#/paths/tables'
  /v1/exports:
    $ref: 'spreadsheets.yaml#/paths/exportWorkbook'
  /v1/imports:
    $ref: 'spreadsheets.yaml#/paths/importWorkbook'
  /v1/exports/{table}:
    $ref: 'spreadsheets.yaml#/paths/export'
  /v1/imports/{table}:
    $ref: 'spreadsheets.yaml#/paths/import'
  /v1/realms/{realm}:
    $ref: 'realms.yaml#/paths/realm'
  /v1/realms/{realm}/characters:
    $ref: 'realms.yaml#/paths/characters'
  /v1/realms/{realm}/characters/{character}:
    $ref: 'realms.yaml#/paths/character'
  /v1/realms:
    $ref: 'realms.yaml#/paths/realms'
  /v1/realms/{realm}/modifiers:
    $ref: 'modifiers.yaml#/paths/modifiers'
  /v1/realms/{realm}/modifiers/{modifier}:
    $ref: 'modifiers.yaml#/paths/modifier'
  /v1/realms/{realm}/modifier-table:
    $ref: 'modifier-table.yaml#/paths/table'
  /v1/realms/{realm}/characters/{character}/history:
    $ref: 'ledger.yaml#/paths/history'
  /v1/realms/{realm}/ledger:
    $ref: 'ledger.yaml#/paths/ledger'
  /v1/realms/{realm}/audit:
    $ref: 'ledger.yaml#/paths/audit'
  /v1/realms/{realm}/events:
    $ref: 'events.yaml#/paths/events'
  /v1/realms/{realm}/characters/{character}/export:
    $ref: 'players.yaml#/paths/export'
  /v1/realms/{realm}/characters/{character}/erasure:
    $ref: 'players.yaml#/paths/erasure'
  /v1/realms/{realm}/kills:
    $ref: 'kills.yaml#/paths/kills'
  /v1/realms/{realm}/kills/{kill}:
    $ref: 'kills.yaml#/paths/kill'
  /v1/realms/{realm}/votes:
    $ref: 'votes.yaml#/paths/votes'
  /v1/realms/{realm}/votes/{vote}:
    $ref: 'votes.yaml#/paths/vote'
  /v1/realms/{realm}/votes/{vote}/ballots:
    $ref: 'votes.yaml#/paths/ballots'
  /v1/realms/{realm}/votes/{vote}/skip:
    $ref: 'sandbox.yaml#/paths/voteSkip'
  /v1/realms/{realm}/ground:
    $ref: 'ground.yaml#/paths/ground'
  /v1/realms/{realm}/ground/{groundItem}/pickups:
    $ref: 'ground.yaml#/paths/pickups'
  /v1/realms/{realm}/characters/{character}/auto-pickup:
    $ref: 'ground.yaml#/paths/autoPickup'
  /v1/realms/{realm}/characters/{character}/minings:
    $ref: 'kills.yaml#/paths/minings'
  /v1/realms/{realm}/characters/{character}/bag:
    $ref: 'bag.yaml#/paths/bag'
  /v1/realms/{realm}/characters/{character}/grants:
    $ref: 'bag.yaml#/paths/grants'
  /v1/realms/{realm}/characters/{character}/consumptions:
    $ref: 'bag.yaml#/paths/consumptions'
  /v1/realms/{realm}/characters/{character}/transfers:
    $ref: 'bag.yaml#/paths/transfers'
  /v1/realms/{realm}/characters/{character}/loot-list:
    $ref: 'loot-list.yaml#/paths/lootList'
  /v1/realms/{realm}/characters/{character}/loot-list/deposits:
    $ref: 'loot-list.yaml#/paths/deposits'
  /v1/realms/{realm}/characters/{character}/loot-list/claims:
    $ref: 'loot-list.yaml#/paths/claims'
  /v1/realms/{realm}/characters/{character}/mail:
    $ref: 'loot-list.yaml#/paths/mail'
  /v1/realms/{realm}/characters/{character}/mail/collections:
    $ref: 'loot-list.yaml#/paths/collections'
  /v1/realms/{realm}/items/{itemId}/crafting-options:
    $ref: 'crafting.yaml#/paths/options'
  /v1/realms/{realm}/characters/{character}/upgrades:
    $ref: 'crafting.yaml#/paths/upgrades'
  /v1/realms/{realm}/characters/{character}/enchantments:
    $ref: 'crafting.yaml#/paths/enchantments'
  /v1/realms/{realm}/characters/{character}/dismantlings:
    $ref: 'crafting.yaml#/paths/dismantlings'
  /v1/realms/{realm}/characters/{character}/forge-orders:
    $ref: 'forge.yaml#/paths/orders'
  /v1/realms/{realm}/characters/{character}/forge-orders/{order}/skip:
    $ref: 'sandbox.yaml#/paths/forgeSkip'
  /v1/realms/{realm}/characters/{character}/forge-orders/{order}/collection:
    $ref: 'forge.yaml#/paths/collection'
  /v1/realms/{realm}/parties/{party}:
    $ref: 'parties.yaml#/paths/party'
  /v1/realms/{realm}/characters/{character}/pity:
    $ref: 'levels.yaml#/paths/pity'
  /v1/loot/appraise:
    $ref: 'items.yaml#/paths/appraise'
  /v1/simulate/loot:
    $ref: 'loot-simulation.yaml#/paths/kills'
  /v1/simulate:
    $ref: 'xp-simulation.yaml#/paths/single'
  /v1/loot/odds:
    $ref: 'loot-odds.yaml#/paths/odds'
  /v1/loot/sources:
    $ref: 'loot-odds.yaml#/paths/sources'
  /v1/loot/chance-by-try:
    $ref: 'pity.yaml#/paths/byTry'
  /v1/simulate/kill:
    $ref: 'loot-simulation.yaml#/paths/kill'
  /v1/simulate/loot/merge:
    $ref: 'loot-simulation.yaml#/paths/merge'
  /v1/simulate/award:
    $ref: 'level-simulation.yaml#/paths/award'
  /v1/simulate/award-grid:
    $ref: 'level-simulation.yaml#/paths/awardGrid'
  /v1/simulate/levels:
    $ref: 'level-simulation.yaml#/paths/levels'
  /v1/simulate/levelling:
    $ref: 'level-simulation.yaml#/paths/levelling'
  /v1/simulate/impact:
    $ref: 'impact.yaml#/paths/report'
  /v1/simulate/realm-replay:
    $ref: 'impact.yaml#/paths/replay'
  /v1/simulate/batch:
    $ref: 'xp-simulation.yaml#/paths/batch'
  /v1/simulate/level-grid:
    $ref: 'xp-simulation.yaml#/paths/levelGrid'
  /v1/simulate/action-point-curve:
    $ref: 'xp-simulation.yaml#/paths/actionPointCurve'
  /v1/simulate/progression:
    $ref: 'progression.yaml#/paths/progression'
  /v1/simulate/kingdom/presets:
    $ref: 'kingdom-simulation.yaml#/paths/presets'
  /v1/simulate/kingdom:
    $ref: 'kingdom-simulation.yaml#/paths/runs'
  /v1/simulate/kingdom/merge:
    $ref: 'kingdom-simulation.yaml#/paths/merge'
  /v1/simulate/kingdom/replay:
    $ref: 'kingdom-simulation.yaml#/paths/replay'
  /v1/simulate/kingdom/inspection:
    $ref: 'kingdom-simulation.yaml#/paths/inspection'
  /v1/simulate/kingdom/reward-search:
    $ref: 'kingdom-simulation.yaml#/paths/rewardSearch'
  /v1/realms/{realm}/characters/{character}/offers:
    $ref: 'offers.yaml#/paths/offers'
  /v1/realms/{realm}/characters/{character}/purchases:
    $ref: 'offers.yaml#/paths/purchases'
  /v1/realms/{realm}/transactions:
    $ref: 'transactions.yaml#/paths/transactions'
  /v1/realms/{realm}/transactions/{transaction}:
    $ref: 'transactions.yaml#/paths/transaction'
  /v1/realms/{realm}/transactions/{transaction}/reversal:
    $ref: 'transactions.yaml#/paths/reversal'
  /v1/realms/{realm}/economy:
    $ref: 'economy.yaml#/paths/economy'
  /v1/realms/{realm}/holdings:
    $ref: 'economy.yaml#/paths/holdings'
  /v1/realms/{realm}/characters/{character}/awards:
    $ref: 'levels.yaml#/paths/awards'
  /v1/realms/{realm}/xp-awards:
    $ref: 'xp-awards.yaml#/paths/single'
  /v1/realms/{realm}/xp-awards/batch:
    $ref: 'xp-awards.yaml#/paths/batch'
  /v1/realms/{realm}/kingdoms/{kingdom}:
    $ref: 'kingdoms.yaml#/paths/kingdom'
  /v1/realms/{realm}/kingdoms:
    $ref: 'kingdoms.yaml#/paths/kingdoms'
  /v1/realms/{realm}/kingdoms/{kingdom}/map:
    $ref: 'kingdoms.yaml#/paths/map'
  /v1/realms/{realm}/kingdoms/{kingdom}/world:
    $ref: 'kingdoms.yaml#/paths/world'
  /v1/realms/{realm}/kingdoms/{kingdom}/treasury/payments:
    $ref: 'kingdoms.yaml#/paths/payments'
  /v1/realms/{realm}/kingdoms/{kingdom}/bounty-preview:
    $ref: 'bounties.yaml#/paths/preview'
  /v1/realms/{realm}/kingdoms/{kingdom}/bounties:
    $ref: 'bounties.yaml#/paths/bounties'
  /v1/realms/{realm}/kingdoms/{kingdom}/bounties/{bounty}:
    $ref: 'bounties.yaml#/paths/bounty'
  /v1/realms/{realm}/kingdoms/{kingdom}/bounties/{bounty}/raises:
    $ref: 'bounties.yaml#/paths/raises'
  /v1/realms/{realm}/kingdoms/{kingdom}/bounties/{bounty}/assignments:
    $ref: 'bounties.yaml#/paths/assignments'
  /v1/realms/{realm}/kingdoms/{kingdom}/bounties/{bounty}/releases:
    $ref: 'bounties.yaml#/paths/releases'
  /v1/realms/{realm}/kingdoms/{kingdom}/ticks:
    $ref: 'ticks.yaml#/paths/ticks'
  /v1/realms/{realm}/kingdoms/{kingdom}/orders:
    $ref: 'ticks.yaml#/paths/orders'
  /v1/realms/{realm}/kingdoms/{kingdom}/bounties/{bounty}/cancellation:
    $ref: 'bounties.yaml#/paths/cancellation'
  /v1/realms/{realm}/kingdoms/{kingdom}/export:
    $ref: 'saves.yaml#/paths/export'
  /v1/realms/{realm}/kingdoms/{kingdom}/import:
    $ref: 'saves.yaml#/paths/import'
  /v1/realms/{realm}/kingdoms/{kingdom}/closure:
    $ref: 'saves.yaml#/paths/closure'
  /v1/bounties/appraise:
    $ref: 'hero-appraisal.yaml#/paths/appraise'
  /v1/caller:
    $ref: 'keys.yaml#/paths/caller'
  /v1/keys:
    $ref: 'keys.yaml#/paths/keys'
  /v1/keys/{id}:
    $ref: 'keys.yaml#/paths/key'
  /v1/realms/{realm}/characters/{character}/tokens:
    $ref: 'players.yaml#/paths/tokens'
  /v1/info:
    $ref: 'service.yaml#/paths/info'
  /v1/labels:
    $ref: 'service.yaml#/paths/labels'
components:
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: An API key, or a player's token.
