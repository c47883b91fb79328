package dev.flowband.service.kafka;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Writes to Kafka for requests, outside the engine's transactions. While Kafka is down it refuses at once. */
@Singleton
public final class RequestProducer {
    private static final Logger LOG = Logger.getLogger(RequestProducer.class);

    private final Cluster cluster;
    private final AtomicBoolean down = new AtomicBoolean();
    private volatile @Nullable KafkaProducer<String, byte[]> producer;

    RequestProducer(Cluster cluster) {
        this.cluster = cluster;
    }

    public void start() {
        producer = cluster.producer();
    }

    /** Whether the last write failed, and no broker has answered since. */
    public boolean kafkaIsDown() {
        return down.get();
    }

    /** Completes with the record's offset once Kafka has it, or fails as {@link Unavailable}. It may block briefly. */
    public CompletableFuture<Long> send(Topic topic, String key, byte @Nullable [] value) {
        return send(topic, topic.singlePartition() ? 0 : null, key, value);
    }

    /** The same, to this partition, or else to the key's. */
    public CompletableFuture<Long> send(Topic topic, @Nullable Integer partition, String key, byte @Nullable [] value) {
        KafkaProducer<String, byte[]> open = producer;
        if (open == null || down.get()) {
            return CompletableFuture.failedFuture(
                    new Unavailable(open == null ? "The service is starting or stopping." : "Kafka does not answer."));
        }
        CompletableFuture<Long> sent = new CompletableFuture<>();
        try {
            var unused =
                    open.send(new ProducerRecord<>(cluster.name(topic), partition, key, value), (written, failure) -> {
                        if (failure == null) {
                            sent.complete(written.offset());
                        } else {
                            sent.completeExceptionally(failed(failure));
                        }
                    });
        } catch (KafkaException | IllegalStateException e) {
            sent.completeExceptionally(failed(e));
        }
        return sent;
    }

    private Unavailable failed(Exception failure) {
        if (down.compareAndSet(false, true)) {
            LOG.warnf(
                    "Kafka did not take a record (%s). Requests get 503 until it answers.",
                    Throwables.rootMessage(failure));
            probe();
        }
        return new Unavailable("Kafka did not take the request in time.", failure);
    }

    private void probe() {
        var unused = cluster.answers()
                .thenAcceptAsync(
                        answers -> {
                            if (answers) {
                                LOG.info("Kafka answers again.");
                                down.set(false);
                            } else if (producer != null) {
                                probe();
                            }
                        },
                        CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS));
    }

    public void close() {
        KafkaProducer<String, byte[]> open = producer;
        producer = null;
        if (open != null) {
            open.close(Duration.ofSeconds(3));
        }
    }
}
