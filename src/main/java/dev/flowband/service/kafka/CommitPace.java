package dev.flowband.service.kafka;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.apache.kafka.streams.processor.internals.DefaultKafkaClientSupplier;

/**
 * Commits as soon as a stream thread has processed all that there is. Games see a Decision only once it is committed,
 * but a short commit interval would work off a backlog in tiny transactions, and spend most on them when CPU is
 * shortest. This way a lone Reading is committed at once, and transactions grow with the load.
 *
 * <p>It supplies Kafka Streams's consumers, and so learns what each poll gave, on the thread that will process that.
 */
public final class CommitPace extends DefaultKafkaClientSupplier {
    /** While so many records wait, the commit interval alone ends a transaction. */
    private static final int BACKLOG = 1_000;

    private static final ThreadLocal<int[]> UNPROCESSED = ThreadLocal.withInitial(() -> new int[1]);

    /** Every processor that follows a source calls this once for each record. */
    public static void processing(ProcessingContext context) {
        int[] left = UNPROCESSED.get();
        if (left[0] > 0 && --left[0] == 0) {
            context.commit();
        }
    }

    @Override
    public Consumer<byte[], byte[]> getConsumer(Map<String, Object> config) {
        return new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer()) {
            @Override
            public ConsumerRecords<byte[], byte[]> poll(Duration timeout) {
                return polled(this, super.poll(timeout));
            }
        };
    }

    static <K, V> ConsumerRecords<K, V> polled(Consumer<K, V> consumer, ConsumerRecords<K, V> records) {
        if (!records.isEmpty()) {
            UNPROCESSED.get()[0] = waiting(consumer) < BACKLOG ? records.count() : 0;
        }
        return records;
    }

    /** A partition is paused while it is restored, which must not delay the others. */
    private static long waiting(Consumer<?, ?> consumer) {
        Set<TopicPartition> paused = consumer.paused();
        return consumer.assignment().stream()
                .filter(partition -> !paused.contains(partition))
                .mapToLong(partition -> consumer.currentLag(partition).orElse(0))
                .sum();
    }
}
