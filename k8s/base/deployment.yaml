apiVersion: apps/v1
kind: Deployment
metadata:
  name: guerdon
  labels:
    app.kubernetes.io/name: guerdon
spec:
  # There is no replicas field: each apply would undo the autoscaler's choice.
  selector:
    matchLabels:
      app.kubernetes.io/name: guerdon
  # A pod that fails soon after it starts halts the rollout.
  minReadySeconds: 10
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: guerdon
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9000"
        prometheus.io/path: /q/metrics
    spec:
      automountServiceAccountToken: false
      # The Service would add GUERDON_PORT and the like, which would be read as settings.
      enableServiceLinks: false
      # Longer than the shutdown delay and timeout of settings.env together.
      terminationGracePeriodSeconds: 90
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      # Both are preferences, so one node is enough. As a second constraint, the spread over nodes would be lost
      # where nodes have no zone.
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/name: guerdon
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: guerdon
      containers:
        - name: guerdon
          image: guerdon:1.1.0
          # Sized for the limits below.
          args:
            - -Xmx256m
            - -Dquarkus.vertx.event-loops-pool-size=2
          envFrom:
            - configMapRef:
                name: guerdon
          env:
            - name: QUARKUS_DATASOURCE_JDBC_URL
              valueFrom:
                secretKeyRef: {name: guerdon, key: jdbc-url}
            - name: QUARKUS_DATASOURCE_USERNAME
              valueFrom:
                secretKeyRef: {name: guerdon, key: username}
            - name: QUARKUS_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: guerdon, key: password}
            - name: GUERDON_ADMIN_KEY
              valueFrom:
                secretKeyRef: {name: guerdon, key: admin-key}
          ports:
            - {name: http, containerPort: 8080}
            - {name: management, containerPort: 9000}
          # Five minutes, for a migration or the wait for another pod's.
          startupProbe:
            httpGet: {path: /q/health/started, port: management}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          # Slow to give up: restarting a busy pod only moves its load to the others.
          livenessProbe:
            httpGet: {path: /q/health/live, port: management}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /q/health/ready, port: management}
            periodSeconds: 5
            timeoutSeconds: 3
            failureThreshold: 3
          resources:
            requests:
              cpu: 500m
              memory: 384Mi
            limits:
              # One core for the simulation thread, and one for live play.
              cpu: "2"
              # The heap, as much again while it is collected, and the executable.
              memory: 640Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            # Vert.x keeps its file cache here.
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir:
            sizeLimit: 128Mi
