extends: [recommended-strict]
rules:
  no-invalid-schema-examples: error
  no-invalid-parameter-examples: error
