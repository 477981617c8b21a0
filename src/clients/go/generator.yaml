modelNameMappings:
  # Go would have a type with the name of another type's constructor.
  NewApiKey: ApiKeyRequest
additionalProperties:
  packageName: guerdon
  packageVersion: 1.1.0
  # A plain package, which needs nothing but the standard library.
  withGoMod: false
  enumClassPrefix: true
  # An answer may gain fields and values.
  disallowAdditionalPropertiesIfNotPresent: false
  enumUnknownDefaultCase: true
