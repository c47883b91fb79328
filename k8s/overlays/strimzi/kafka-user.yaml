apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: flowband-service
  labels:
    strimzi.io/cluster: flowband
spec:
  authentication:
    type: scram-sha-512
  authorization:
    type: simple
    acls:
      - resource: {type: topic, name: flowband., patternType: prefix}
        operations: [All]
      - resource: {type: group, name: flowband., patternType: prefix}
        operations: [All]
      - resource: {type: transactionalId, name: flowband., patternType: prefix}
        operations: [All]
      - resource: {type: cluster}
        operations: [Describe, DescribeConfigs]
