library: httpclient
openapiNormalizer:
  # So that a number or a flag can be unset, which is not the same as 0 or false.
  SET_PRIMITIVE_TYPES_TO_NULLABLE: integer|number|boolean
additionalProperties:
  packageName: Guerdon
  packageVersion: 1.1.0
  targetFramework: netstandard2.1
  # The service checks bounds, and the example has the retries. So Newtonsoft.Json is all that the client needs.
  validatable: false
  supportsRetry: false
