additionalProperties:
  packageName: guerdon
  projectName: guerdon-client
  packageVersion: 1.1.0
