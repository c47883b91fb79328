package dev.flowband.service.topology;

import dev.flowband.service.kafka.Cluster;
import dev.flowband.service.kafka.Fatal;
import dev.flowband.service.kafka.Ownership;
import dev.flowband.service.kafka.Throwables;
import dev.flowband.service.kafka.Topic;
import dev.flowband.service.kafka.Tuning;
import dev.flowband.service.settings.KafkaSettings;
import dev.flowband.service.settings.ServiceSettings;
import dev.flowband.service.storage.Storage;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.StreamsMetadata;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.apache.kafka.streams.processor.StateRestoreListener;
import org.apache.kafka.streams.state.HostInfo;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs the {@link EngineTopology} under Kafka Streams, exactly once. */
@Singleton
public final class EngineStream {
    private static final Logger LOG = Logger.getLogger(EngineStream.class);
    private static final Duration CLOSING = Duration.ofSeconds(10);

    /** How many records a copy may trail by and count as warm, as when Kafka Streams picks a partition's next owner. */
    private static final long WARM_LAG = 10_000;

    private final Cluster cluster;
    private final ServiceSettings settings;
    private final Storage storage;
    private final EngineTopology topology;
    private volatile @Nullable KafkaStreams streams;
    private volatile HostInfo self = HostInfo.unavailable();
    private volatile long restoredAt = System.nanoTime() - Duration.ofDays(1).toNanos();

    EngineStream(
            Cluster cluster,
            ServiceSettings settings,
            LivePacks packs,
            Instance<Journal> journal,
            Counters counters,
            Storage storage) {
        this.storage = storage;
        this.cluster = cluster;
        this.settings = settings;
        JournalSampler sampler =
                new JournalSampler(journal.isResolvable() ? journal.get() : null, settings.recordingSample());
        this.topology = new EngineTopology(settings, packs, sampler, counters, HeapBudget.ofThisHeap());
    }

    /** Starts to process, and tells the other replicas that this one answers HTTP at the given address. */
    public void start(String host, int port) throws InterruptedException {
        self = new HostInfo(host, port);
        KafkaStreams started = new KafkaStreams(topology.onDisk(), new StreamsConfig(config()));
        started.setUncaughtExceptionHandler(failure -> {
            if (Fatal.isOfTheMachine(failure) || Fatal.isDenial(failure)) {
                Fatal.end("the engine", failure);
            }
            LOG.errorf("The engine's thread starts again from its last commit: %s", Throwables.rootMessage(failure));
            return StreamThreadExceptionResponse.REPLACE_THREAD;
        });
        started.setStateListener((state, before) -> {
            if (state == KafkaStreams.State.ERROR) {
                Fatal.end(
                        "the engine", new IllegalStateException("Kafka Streams has given up. The log above says why."));
            }
        });
        started.setGlobalStateRestoreListener(new Restoring());
        streams = started;
        started.start();
    }

    private Map<String, Object> config() throws InterruptedException {
        KafkaSettings kafka = settings.kafka();
        Map<String, Object> defaults = Tuning.streams();
        defaults.put("session.timeout.ms", 10_000);
        defaults.put("heartbeat.interval.ms", 1_000);
        defaults.put("probing.rebalance.interval.ms", 60_000);
        defaults.put("replication.factor", cluster.replication());
        Map<String, Object> config = cluster.config(defaults);
        config.putAll(storage.memory().streamsConfig());
        config.put("state.dir", storage.folder("engine").toString());
        config.put("application.id", group());
        config.put("application.server", Utils.formatAddress(self.host(), self.port()));
        config.put("processing.guarantee", StreamsConfig.EXACTLY_ONCE_V2);
        config.put("num.stream.threads", kafka.threads());
        config.put("num.standby.replicas", kafka.embedded() ? 0 : kafka.standbys());
        // The one replica of an embedded broker takes its own place after a crash, with no wait for a timeout.
        config.putIfAbsent(
                "group.instance.id",
                kafka.embedded() ? "embedded" : UUID.randomUUID().toString());
        return config;
    }

    /** Whether every partition that this replica was given is restored and being processed. */
    public boolean isRunning() {
        KafkaStreams started = streams;
        return started != null && started.state() == KafkaStreams.State.RUNNING;
    }

    /** Whether the copies that this replica keeps for others have caught up, so that those may stop. */
    public boolean standbysAreWarm() {
        KafkaStreams started = streams;
        try {
            return started != null
                    && started.allLocalStorePartitionLags().values().stream()
                            .flatMap(partitions -> partitions.values().stream())
                            .allMatch(lag -> lag.offsetLag() <= WARM_LAG);
        } catch (KafkaException | IllegalStateException e) {
            LOG.debug("The standbys' lag is not known just now.", e);
            return false;
        }
    }

    /** Whether players were read from Kafka to the disk within this time. */
    public boolean restoredWithin(Duration time) {
        return System.nanoTime() - restoredAt < time.toNanos();
    }

    String group() {
        return cluster.prefixed("engine");
    }

    /** Of the topics that the engine reads. */
    Set<TopicPartition> runByOthers() {
        return replicas().stream()
                .filter(replica -> !replica.hostInfo().equals(self))
                .flatMap(replica -> replica.topicPartitions().stream())
                .collect(Collectors.toSet());
    }

    /** As of the last rebalance. */
    public Ownership ownership() {
        Set<Integer> active = new HashSet<>();
        Set<Integer> standby = new HashSet<>();
        Map<Integer, InetSocketAddress> owners = new HashMap<>();
        for (StreamsMetadata replica : replicas()) {
            if (replica.hostInfo().equals(self)) {
                active.addAll(inputs(replica.topicPartitions()));
                standby.addAll(inputs(replica.standbyTopicPartitions()));
            } else {
                InetSocketAddress address = InetSocketAddress.createUnresolved(replica.host(), replica.port());
                inputs(replica.topicPartitions()).forEach(partition -> owners.put(partition, address));
            }
        }
        return new Ownership(active, standby, owners);
    }

    private Collection<StreamsMetadata> replicas() {
        KafkaStreams started = streams;
        try {
            Collection<StreamsMetadata> all = started != null && started.state().isRunningOrRebalancing()
                    ? started.metadataForAllStreamsClients()
                    : List.of();
            // After a start at a new address, the first assignment still gives this replica's share to the old one.
            return all.stream().anyMatch(replica -> replica.hostInfo().equals(self)) ? all : List.of();
        } catch (IllegalStateException stoppedMeanwhile) {
            return List.of();
        }
    }

    private List<Integer> inputs(Set<TopicPartition> partitions) {
        String inputs = cluster.name(Topic.INPUTS);
        return partitions.stream()
                .filter(partition -> partition.topic().equals(inputs))
                .map(TopicPartition::partition)
                .toList();
    }

    private final class Restoring implements StateRestoreListener {
        @Override
        public void onRestoreStart(TopicPartition partition, String store, long from, long to) {}

        @Override
        public void onBatchRestored(TopicPartition partition, String store, long offset, long records) {
            restoredAt = System.nanoTime();
        }

        @Override
        public void onRestoreEnd(TopicPartition partition, String store, long records) {}
    }

    /** Commits, and leaves the group so that another replica takes over now and not after a timeout. */
    public void close() {
        KafkaStreams started = streams;
        if (started != null) {
            started.close(new KafkaStreams.CloseOptions()
                    .timeout(CLOSING)
                    .leaveGroup(!settings.kafka().embedded()));
        }
    }
}
