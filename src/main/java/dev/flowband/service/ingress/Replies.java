package dev.flowband.service.ingress;

import dev.flowband.service.formats.Reply;
import dev.flowband.service.kafka.Cluster;
import dev.flowband.service.kafka.ConsumerLoop;
import dev.flowband.service.kafka.Topic;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Hands each {@link Reply} to the request on this replica that waits for it. */
@Singleton
public final class Replies {
    private static final Duration POLL = Duration.ofSeconds(5);

    private final Cluster cluster;
    private final Map<Long, CompletableFuture<Reply>> awaited = new ConcurrentHashMap<>();
    private volatile @Nullable ConsumerLoop loop;

    Replies(Cluster cluster) {
        this.cluster = cluster;
    }

    /** A Reply that has been asked for. It is empty if it does not come in time. */
    record Ticket(long number, CompletableFuture<Optional<Reply>> reply) {}

    public void start() {
        KafkaConsumer<String, byte[]> consumer = cluster.follower("latest");
        TopicPartition partition = new TopicPartition(cluster.name(Topic.REPLIES), 0);
        consumer.assign(List.of(partition));
        // Finds the end now, so that no reply to a later request is missed.
        consumer.position(partition);
        loop = ConsumerLoop.start("replies", consumer, own -> own.poll(POLL).forEach(this::hand));
    }

    Ticket ticket(Duration patience) {
        long number = ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE);
        CompletableFuture<Reply> reply = new CompletableFuture<>();
        awaited.put(number, reply);
        return new Ticket(
                number,
                reply.orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS).handle((came, late) -> {
                    awaited.remove(number);
                    return Optional.ofNullable(came);
                }));
    }

    private void hand(ConsumerRecord<String, byte[]> record) {
        Reply reply = Reply.decode(record.value());
        CompletableFuture<Reply> waiting = awaited.get(reply.ticket());
        if (waiting != null) {
            waiting.complete(reply);
        }
    }

    public void close() {
        Optional.ofNullable(loop).ifPresent(ConsumerLoop::close);
    }
}
