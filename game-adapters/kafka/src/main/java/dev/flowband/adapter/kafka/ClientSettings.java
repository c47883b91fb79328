package dev.flowband.adapter.kafka;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** The user's settings, with those that the adapter's promises rest on laid over them. */
final class ClientSettings {
    /** Named as the service's own setting is. */
    private static final String PREFIX = "flowband.topics.prefix";

    private final Map<String, Object> given;
    private final String prefix;

    ClientSettings(Map<String, ?> given) {
        if (given.get(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG) == null) {
            throw new IllegalArgumentException("Kafka's settings need bootstrap.servers, and have " + given.keySet());
        }
        this.given = new HashMap<>(given);
        prefix = Objects.toString(this.given.remove(PREFIX), "flowband.");
    }

    String topic(String name) {
        return prefix + name;
    }

    Producer<String, String> producer() {
        Map<String, Object> settings = new HashMap<>(given);
        settings.putIfAbsent(ProducerConfig.LINGER_MS_CONFIG, 0);
        settings.putIfAbsent(ProducerConfig.MAX_BLOCK_MS_CONFIG, 10_000);
        settings.put(ProducerConfig.ACKS_CONFIG, "all");
        return new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
    }

    Consumer<String, String> consumer() {
        return new KafkaConsumer<>(forConsumer(), new StringDeserializer(), new StringDeserializer());
    }

    Map<String, Object> forConsumer() {
        Map<String, Object> settings = new HashMap<>(given);
        // A Decision from a transaction that was aborted never happened.
        settings.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        // Every process hears every partition, since its players may be on any.
        settings.remove(ConsumerConfig.GROUP_ID_CONFIG);
        settings.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        settings.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        settings.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        return settings;
    }
}
