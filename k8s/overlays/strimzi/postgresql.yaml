# One instance with no backup. It holds recordings only: games are served while it is away.
apiVersion: v1
kind: Service
metadata:
  name: flowband-postgresql
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: flowband-postgresql
  ports:
    - name: postgresql
      port: 5432
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: flowband-postgresql
spec:
  serviceName: flowband-postgresql
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: flowband-postgresql
  template:
    metadata:
      labels:
        app.kubernetes.io/name: flowband-postgresql
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: postgresql
          image: postgres:17
          ports:
            - name: postgresql
              containerPort: 5432
          env:
            - {name: POSTGRES_USER, value: flowband}
            # Below the mount, whose root belongs to root.
            - {name: PGDATA, value: /var/lib/postgresql/data/pgdata}
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: {name: flowband-postgresql, key: password}
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          readinessProbe:
            exec:
              command: [pg_isready, --host=127.0.0.1, --username=flowband]
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql/data}
            - {name: run, mountPath: /var/run/postgresql}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: run
          emptyDir: {}
        - name: tmp
          emptyDir: {}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 20Gi
