package dev.flowband.service.recording;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.flowband.service.kafka.Cluster;
import dev.flowband.service.kafka.Connected;
import dev.flowband.service.kafka.ConsumerLoop;
import dev.flowband.service.kafka.Threads;
import dev.flowband.service.kafka.Topic;
import dev.flowband.service.recording.jobs.Jobs;
import dev.flowband.service.recording.store.Database;
import dev.flowband.service.recording.store.DatabaseFailure;
import dev.flowband.service.recording.store.Deletions;
import dev.flowband.service.recording.store.Erasure;
import dev.flowband.service.recording.store.Job;
import dev.flowband.service.recording.store.Sources;
import dev.flowband.service.recording.store.TrialWriter;
import dev.flowband.service.settings.ServiceSettings;
import dev.flowband.service.topology.EngineProgress;
import dev.flowband.service.topology.LivePacks;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The service's recordings: their database, and the threads that fill it, prune it and work on it. */
@Singleton
public final class Recordings {
    private static final Logger LOG = Logger.getLogger(Recordings.class);

    /** Between writes, once caught up. Fewer and larger transactions cost less, and compress better. */
    private static final Duration LINGER = Duration.ofMillis(250);

    /** Between writes while the engine is behind, so that recording never stops altogether. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

    private static final Duration PRUNE_EVERY = Duration.ofMinutes(10);

    private final RecordingSettings settings;
    private final Database database;
    private final Jobs jobs;
    private final ScheduledExecutorService pruner =
            Executors.newSingleThreadScheduledExecutor(Threads.daemons("retention"));
    private volatile @Nullable Recorder recorder;
    private volatile @Nullable ConsumerLoop follower;
    private volatile boolean stopping;

    Recordings(ServiceSettings service, ObjectMapper json) {
        this.settings = RecordingSettings.read(service);
        this.database = new Database(settings.database());
        this.jobs = new Jobs(database, json);
    }

    public RecordingSettings settings() {
        return settings;
    }

    public Database database() {
        return database;
    }

    public Jobs jobs() {
        return jobs;
    }

    /** About how many of the journal's records are not in the database yet, if that is known. */
    public Optional<Long> behind() {
        return Optional.ofNullable(recorder).map(running -> running.status().behind());
    }

    /** Why recording is paused, if it is. */
    public Optional<String> problem() {
        return Optional.ofNullable(recorder).map(running -> running.status().problem());
    }

    /** Observed this early so that a bad setting is refused before the broker starts. */
    void measure(@Observes StartupEvent event, MeterRegistry meters) {
        Gauge.builder("flowband.recording.behind", () -> behind().orElse(0L))
                .description("Offsets of the journal that are not in the database yet")
                .register(meters);
        Gauge.builder("flowband.recording.paused", () -> problem().isPresent() ? 1 : 0)
                .description("1 while the database fails the recorder")
                .register(meters);
    }

    void start(@Observes Connected event, Cluster cluster, EngineProgress engine, LivePacks packs) {
        String topic = cluster.name(Topic.JOURNAL);
        Recorder started =
                new Recorder(database, packs, topic, cluster.partitions(Topic.JOURNAL), () -> idOf(cluster, topic));
        recorder = started;
        follower = ConsumerLoop.start(
                "recorder",
                cluster.consumer(Map.of("max.poll.records", 5_000, "auto.offset.reset", "none")),
                consumer -> {
                    boolean more = started.step(consumer);
                    if (!more) {
                        LockSupport.parkNanos(LINGER.toNanos());
                    }
                    giveWayTo(engine);
                });
        long every = Math.min(
                PRUNE_EVERY.toMillis(), Math.max(1_000, settings.retention().toMillis()));
        var unused = pruner.scheduleWithFixedDelay(this::prune, Math.min(every, 60_000), every, TimeUnit.MILLISECONDS);
    }

    /** Games are waiting for the engine, and Kafka keeps the journal. */
    private void giveWayTo(EngineProgress engine) {
        long start = System.nanoTime();
        while (engine.isBehind() && !stopping && System.nanoTime() - start < LONGEST_WAIT.toNanos()) {
            LockSupport.parkNanos(LINGER.toNanos());
        }
    }

    void stop(@Observes ShutdownEvent event) {
        stopping = true;
        pruner.shutdownNow();
        Optional.ofNullable(follower).ifPresent(ConsumerLoop::close);
        jobs.close();
        database.close();
    }

    private void prune() {
        long now = System.currentTimeMillis();
        try {
            database.read(Sources::all).forEach(source -> TrialWriter.countEarlierPlayers(database, source.origin()));
            Erasure.ofOlderThan(database, now - settings.retention().toMillis());
            database.write(sql -> Deletions.expire(sql, now));
            database.write(sql -> Job.expire(sql, now));
        } catch (DatabaseFailure e) {
            LOG.warnf("Old recordings were not removed, and will be tried again: %s", e.getMessage());
        }
    }

    private static String idOf(Cluster cluster, String topic) throws ExecutionException, InterruptedException {
        return cluster.admin()
                .describeTopics(List.of(topic))
                .allTopicNames()
                .get()
                .values()
                .iterator()
                .next()
                .topicId()
                .toString();
    }
}
