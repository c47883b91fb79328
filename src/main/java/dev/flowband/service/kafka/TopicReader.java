package dev.flowband.service.kafka;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Reads all of a topic that has one partition, on a thread of its own, and lets other threads wait for it. */
public final class TopicReader {
    private static final Logger LOG = Logger.getLogger(TopicReader.class);
    private static final Duration POLL = Duration.ofSeconds(5);
    private static final Duration PATIENCE = Duration.ofSeconds(45);

    private final Cluster cluster;
    private final Topic topic;
    private long position;
    private volatile @Nullable ConsumerLoop loop;

    /** Takes a record, or throws IllegalArgumentException if it cannot be read. */
    public interface Log {
        void apply(String key, byte @Nullable [] value);
    }

    public TopicReader(Cluster cluster, Topic topic) {
        this.cluster = cluster;
        this.topic = topic;
    }

    /** Returns once all that was written before has been read. {@code settle} runs after each batch, before it counts as read. */
    public void start(Log log, Runnable settle) {
        KafkaConsumer<String, byte[]> consumer = cluster.follower("earliest");
        consumer.assign(List.of(partition()));
        long end =
                Objects.requireNonNull(consumer.endOffsets(List.of(partition())).get(partition()));
        while (consumer.position(partition()) < end) {
            consumer.poll(Duration.ofMillis(100)).forEach(record -> apply(log, record));
        }
        settle.run();
        reach(consumer.position(partition()));
        loop = ConsumerLoop.start(topic.named(""), consumer, own -> {
            own.poll(POLL).forEach(record -> apply(log, record));
            settle.run();
            reach(own.position(partition()));
        });
    }

    /** Waits until this replica has read all that any replica has written so far. */
    public void catchUp() {
        try {
            var end = cluster.admin()
                    .listOffsets(Map.of(partition(), OffsetSpec.latest()))
                    .partitionResult(partition());
            awaitOffset(end.get(10, TimeUnit.SECONDS).offset() - 1);
        } catch (ExecutionException | TimeoutException e) {
            throw new Unavailable("Kafka does not answer.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Unavailable("The service is stopping.", e);
        }
    }

    /** Writes a record, and waits until this replica has read it. */
    public void append(RequestProducer producer, String key, byte @Nullable [] value) {
        try {
            awaitOffset(producer.send(topic, key, value).join());
        } catch (CompletionException e) {
            throw new Unavailable("Kafka did not take the change to the " + topic.named("") + ".", e);
        }
    }

    private synchronized void awaitOffset(long offset) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try {
            for (long left = PATIENCE.toNanos(); position <= offset && left > 0; left = deadline - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (position <= offset) {
            throw new Unavailable("This replica has not yet read the latest " + topic.named("") + ".");
        }
    }

    public void close() {
        Optional.ofNullable(loop).ifPresent(ConsumerLoop::close);
    }

    private synchronized void reach(long next) {
        position = next;
        notifyAll();
    }

    private static void apply(Log log, ConsumerRecord<String, byte[]> record) {
        try {
            log.apply(Objects.toString(record.key(), ""), record.value());
        } catch (IllegalArgumentException e) {
            LOG.errorf("Record %d of %s is passed over: %s", record.offset(), record.topic(), e.getMessage());
        }
    }

    private TopicPartition partition() {
        return new TopicPartition(cluster.name(topic), 0);
    }
}
