package dev.flowband.service.delivery;

import dev.flowband.service.formats.Subject;
import dev.flowband.service.kafka.Cluster;
import dev.flowband.service.kafka.Ownership;
import dev.flowband.service.kafka.RequestProducer;
import dev.flowband.service.kafka.Topic;
import dev.flowband.service.kafka.Unavailable;
import jakarta.inject.Singleton;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Any player's inbox, from any replica. A read waits only for the disk, and a waiting client holds no thread. */
@Singleton
public final class Inboxes {
    private final Cluster cluster;
    private final InboxCache cache;
    private final Peers peers;
    private final RequestProducer producer;
    private volatile boolean draining;

    Inboxes(Cluster cluster, InboxCache cache, Peers peers, RequestProducer producer) {
        this.producer = producer;
        this.cluster = cluster;
        this.cache = cache;
        this.peers = peers;
    }

    /**
     * Completes with the inbox as soon as it holds a Decision after the cursor, and otherwise when the wait is over or
     * cut short. Cancel it to stop waiting. It fails as {@link Unavailable} while the state is being restored.
     */
    public CompletableFuture<Inbox> read(Subject subject, Cursor cursor, Duration wait) {
        int partition = partitionOf(subject);
        InetSocketAddress owner = cache.owner(partition);
        if (cache.restored(partition) == null && owner != null) {
            return peers.read(owner, subject, cursor, draining ? Duration.ZERO : wait);
        }
        return readHere(subject, cursor, draining ? Duration.ZERO : wait);
    }

    /** The same, for another replica: it is never passed on, so two that disagree cannot loop. */
    public CompletableFuture<Inbox> readHere(Subject subject, Cursor cursor, Duration wait) {
        PartitionInboxes inboxes = cache.restored(partitionOf(subject));
        if (inboxes == null) {
            return CompletableFuture.failedFuture(new Unavailable("This player's state is being restored."));
        }
        if (draining && !wait.isZero()) {
            // An empty answer would have the other replica ask again at once, over and over.
            return CompletableFuture.failedFuture(new Unavailable("This replica is stopping."));
        }
        return inboxes.read(subject.key(), cursor, wait);
    }

    /** Takes a player's id out of the Decisions that their Readings so far have caused for any group. It may block briefly. */
    public CompletableFuture<Void> forgetMember(Subject member) {
        byte[] note = DeletedMembers.note(System.currentTimeMillis()).encode();
        return CompletableFuture.allOf(IntStream.range(0, cluster.partitions(Topic.INBOXES))
                .mapToObj(partition -> producer.send(Topic.INBOXES, partition, DeletedMembers.key(member), note))
                .toArray(CompletableFuture<?>[]::new));
    }

    /** Ends every wait, so that clients ask again of a replica that is not stopping. */
    public void drain() {
        draining = true;
        cache.endWaits();
        peers.endWaits();
    }

    public boolean isDraining() {
        return draining;
    }

    private int partitionOf(Subject subject) {
        return Ownership.partitionOf(subject, cluster.partitions(Topic.INBOXES));
    }
}
