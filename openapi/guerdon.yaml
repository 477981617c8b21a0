openapi: 3.0.3
info:
  title: Guerdon
  version: 1.0.0
  description: |
    A reward service for games. One versioned ruleset pays live players, answers a designer's "what if" and
    explains every number.

    - An operation needs `Authorization: Bearer KEY` unless its `security` allows none. `x-roles` lists the
      roles that may call it besides `admin`.
    - Every error is `application/problem+json` with a stable `code`.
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
  - name: Simulate
    description: Stateless answers to "what if", on any ruleset version or draft.
  - name: Rulesets
    description: Named rules with immutable, numbered versions.
  - name: Keys
    description: API keys and their roles.
  - name: Service
    description: About the running service.
paths:
  /v1/info:
    $ref: 'service.yaml#/paths/info'
  /v1/simulate:
    $ref: 'xp-simulation.yaml#/paths/single'
  /v1/simulate/batch:
    $ref: 'xp-simulation.yaml#/paths/batch'
  /v1/simulate/level-grid:
    $ref: 'xp-simulation.yaml#/paths/levelGrid'
  /v1/simulate/action-point-curve:
    $ref: 'xp-simulation.yaml#/paths/actionPointCurve'
  /v1/rulesets:
    $ref: 'rulesets.yaml#/paths/rulesets'
  /v1/rulesets/{ref}:
    $ref: 'rulesets.yaml#/paths/ruleset'
  /v1/rulesets/{name}/versions:
    $ref: 'rulesets.yaml#/paths/versions'
  /v1/rulesets/{name}/visibility:
    $ref: 'rulesets.yaml#/paths/visibility'
  /v1/rulesets/{ref}/diff:
    $ref: 'rulesets.yaml#/paths/diff'
  /v1/rulesets/{ref}/validation:
    $ref: 'rulesets.yaml#/paths/validation'
  /v1/rulesets/{ref}/export:
    $ref: 'ruleset-files.yaml#/paths/export'
  /v1/rulesets/{name}/import:
    $ref: 'ruleset-files.yaml#/paths/import'
  /v1/keys:
    $ref: 'keys.yaml#/paths/keys'
  /v1/keys/{id}:
    $ref: 'keys.yaml#/paths/key'
components:
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: An API key.
