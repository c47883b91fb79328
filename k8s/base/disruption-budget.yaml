apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: flowband
spec:
  # Each partition has one standby, so one replica at a time may go.
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: flowband
