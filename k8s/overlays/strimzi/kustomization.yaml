# Flowband with a Kafka cluster and a PostgreSQL of its own. Strimzi's operator must be watching the namespace.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - ../../base
  - kafka.yaml
  - kafka-user.yaml
  - postgresql.yaml

patches:
  - path: connections.yaml

configMapGenerator:
  - name: flowband-settings
    behavior: merge
    literals:
      - FLOWBAND_KAFKA_BOOTSTRAP_SERVERS=flowband-kafka-bootstrap:9093
      - FLOWBAND_KAFKA_SECURITY_PROTOCOL=SASL_SSL
      - FLOWBAND_KAFKA_SASL_MECHANISM=SCRAM-SHA-512
      - FLOWBAND_KAFKA_SSL_TRUSTSTORE_TYPE=PEM
      # Stated, or a replica that starts while only one broker is up would create topics with one copy.
      - FLOWBAND_TOPICS_REPLICATION=3
