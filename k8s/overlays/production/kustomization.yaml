# Needs the Secrets guerdon and guerdon-tls. docs/deploying.md makes them.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
  - ingress.yaml
images:
  - name: guerdon
    # Where you pushed the image.
    newName: guerdon
    newTag: 1.1.0
configMapGenerator:
  - name: guerdon
    behavior: merge
    envs: [settings.env]
