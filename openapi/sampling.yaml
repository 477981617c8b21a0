# What the sampled answers share.
components:
  schemas:
    Fingerprint:
      type: string
      description: Equal in the ranges of one question, which are the ones that can be merged.
      maxLength: 64
    Estimate:
      type: object
      description: >-
        An amount counted over many kills or runs. `mean` is for one of them, and its 95% confidence interval goes
        from `low` to `high`. `sumOfSquares` is there for merging, in a string because JavaScript would round it.
      required: [total, sumOfSquares, mean, low, high]
      properties:
        total: {$ref: 'common.yaml#/components/schemas/Amount'}
        sumOfSquares: {type: string, pattern: '^[0-9]{1,40}$', x-expected: 'must be a whole number, in a string', x-expected-fr: 'doit être un nombre entier, écrit comme un texte'}
        mean: {type: number, format: double, minimum: 0, maximum: 100000000000000000}
        low: {type: number, format: double, minimum: 0, maximum: 100000000000000000}
        high: {type: number, format: double, minimum: 0, maximum: 100000000000000000}
      example: {total: 351, sumOfSquares: '351', mean: 0.351, low: 0.322643, high: 0.381849}
    Rate:
      type: object
      description: The number and share of runs in which something happened, with its 95% confidence interval (Wilson's).
      required: [count, rate, low, high]
      properties:
        count: {$ref: 'common.yaml#/components/schemas/Amount'}
        rate: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        low: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
        high: {$ref: 'bounty-rules.yaml#/components/schemas/Share'}
    DifferenceInterval:
      type: object
      description: >-
        How far to trust a sampled difference. Its 95% confidence interval goes from `low` to `high`. For a median or a
        searched reward, an end is absent if the runs are too few to set it.
      required: [mayBeLuck]
      properties:
        low: {type: number, format: double}
        high: {type: number, format: double}
        mayBeLuck:
          type: boolean
          description: True if the interval includes 0, or if `exact` is not on the same side of 0 as the interval.
        exact:
          type: number
          format: double
          minimum: -100000000000000000
          maximum: 100000000000000000
          description: The difference that endless sampling would give, where it can be calculated.
        sumOfProducts:
          type: string
          pattern: '^[0-9]{1,40}$'
          x-expected: 'must be a whole number, in a string'
          x-expected-fr: 'doit être un nombre entier, écrit comme un texte'
          description: One side's amount times the other's, summed over the kills or runs. It is there for merging.
      example: {low: -0.021, high: 0.037, mayBeLuck: true, exact: 0.01, sumOfProducts: '51230'}
    Bin:
      type: object
      description: How many times a value fell from `from` to `to`, both included.
      required: [from, to, count]
      properties:
        from: {$ref: 'common.yaml#/components/schemas/Amount'}
        to: {$ref: 'common.yaml#/components/schemas/Amount'}
        count: {$ref: 'common.yaml#/components/schemas/Amount'}
    Percentiles:
      type: object
      description: Each is a value that occurred, rounded down to three significant digits.
      required: [p5, p25, p50, p75, p95]
      properties:
        p5: {$ref: 'common.yaml#/components/schemas/Amount'}
        p25: {$ref: 'common.yaml#/components/schemas/Amount'}
        p50: {$ref: 'common.yaml#/components/schemas/Amount'}
        p75: {$ref: 'common.yaml#/components/schemas/Amount'}
        p95: {$ref: 'common.yaml#/components/schemas/Amount'}
