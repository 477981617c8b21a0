paths:
  info:
    get:
      operationId: getInfo
      tags: [Service]
      x-resource: Info
      summary: Name and version of the service
      security: []
      responses:
        '200':
          description: The service is up.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ServiceInfo'}
        4XX: {$ref: 'common.yaml#/components/responses/Refused'}
components:
  schemas:
    ServiceInfo:
      type: object
      required: [name, version]
      properties:
        name: {type: string}
        version: {type: string}
      example: {name: guerdon, version: 1.1.0}
