package dev.flowband.service.recording;

import static dev.flowband.service.recording.TestGame.ENGINE;
import static dev.flowband.service.recording.TestGame.ID;
import static dev.flowband.service.recording.TestGame.MINUTE;
import static dev.flowband.service.recording.TestGame.YAML;
import static dev.flowband.service.recording.TestGame.compile;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.flowband.engine.Arms;
import dev.flowband.service.recording.jobs.DraftReplay;
import dev.flowband.service.recording.jobs.ImportRemoval;
import dev.flowband.service.recording.jobs.Jobs;
import dev.flowband.service.recording.jobs.ReplayResult;
import dev.flowband.service.recording.jobs.Task;
import dev.flowband.service.recording.store.Job;
import dev.flowband.service.recording.store.SampleSize;
import dev.flowband.service.recording.store.SourceId;
import dev.flowband.service.recording.store.Sources;
import dev.flowband.tools.replay.Effect;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

class JobsTest extends RecordingTest {
    private static final Task.Progress UNWATCHED = (share, readings) -> {};
    private static final SourceId IMPORTED = new SourceId(ID, "imported");

    @Test
    void aRemovalCanBeCancelledOnlyBeforeItBegins() throws InterruptedException {
        CountDownLatch begun = new CountDownLatch(1);
        Semaphore mayEnd = new Semaphore(0);
        Task removal = new Task() {
            @Override
            public String kind() {
                return new ImportRemoval(database.get(), IMPORTED).kind();
            }

            @Override
            public Object run(String id, Progress progress) {
                begun.countDown();
                mayEnd.acquireUninterruptibly();
                return Map.of();
            }
        };
        Job running;
        Job waiting;
        try (Jobs jobs = new Jobs(database.get(), new ObjectMapper())) {
            running = jobs.start(ID, removal);
            waiting = jobs.start(ID, removal);
            begun.await();
            boolean[] cancelled = {jobs.cancel(ID, running.id()), jobs.cancel(ID, waiting.id())};
            mayEnd.release(2);
            assertThat(cancelled).containsExactly(false, true);
            Awaitility.await().until(() -> stateOf(running).equals("done"));
        }
        assertThat(stateOf(waiting)).isEqualTo("cancelled");
    }

    private String stateOf(Job job) {
        return database.read(sql -> Job.find(sql, ID, job.id(), System.currentTimeMillis()))
                .state();
    }

    @Test
    void aReplayUnderWayKeepsNothingOfAPlayerWhoIsDeleted() throws InterruptedException {
        CountDownLatch closed = new CountDownLatch(1);
        Task overtaken = new Task() {
            @Override
            public String kind() {
                return "replay";
            }

            @Override
            public Object run(String id, Progress progress) {
                game.delete("ann", false).record();
                return List.of("ann");
            }

            @Override
            public void close() {
                closed.countDown();
            }
        };
        try (Jobs jobs = new Jobs(database.get(), new ObjectMapper())) {
            String id = jobs.start(ID, overtaken).id();
            assertThat(closed.await(2, TimeUnit.MINUTES)).isTrue();

            assertThat(job(id, 0).result()).isNull();
            assertThat(job(id, 0).problem()).startsWith("A player or group was deleted meanwhile");
        }
    }

    @Test
    void aDraftIsReplayedBesideTheLiveRevision() {
        game.score("ann", 0, 50)
                .score("ann", 1, 25)
                .score("bob", 0, 5)
                .score("cat", 0, 99)
                .record();

        ReplayResult result;
        try (Task replay = new DraftReplay(
                database.get(),
                Arms.of(ENGINE),
                Arms.of(compile(YAML.replace("below: 20", "below: 30"))),
                database.read(sql -> Sources.of(sql, ID, null)),
                100)) {
            result = (ReplayResult) replay.run("job", UNWATCHED);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }

        assertThat(result.basis()).isEqualTo(new SampleSize("player", 3, 3, 3, false));
        assertThat(result.live().firings()).containsExactly(entry("Slow down", 1L));
        assertThat(result.draft().decisions()).isEqualTo(2);
        assertThat(result.changed())
                .containsExactly(new ReplayResult.Change(
                        "ann",
                        "live",
                        1,
                        Map.of("speed", 10.0),
                        Map.of("speed", 9.0),
                        new ReplayResult.FirstDifference(1, 2, null, new Effect(Map.of("speed", 9.0), List.of()))));
    }

    @Test
    void aJobShowsItsProgressAndAnotherReplicaCanCancelIt() throws InterruptedException {
        CountDownLatch closed = new CountDownLatch(1);
        Task endless = new Task() {
            @Override
            public String kind() {
                return "import";
            }

            @Override
            public Object run(String id, Progress progress) {
                while (true) {
                    progress.reached(0.25, 7);
                    LockSupport.parkNanos(1_000_000);
                }
            }

            @Override
            public void close() {
                closed.countDown();
            }
        };
        try (Jobs jobs = new Jobs(database.get(), new ObjectMapper());
                Jobs elsewhere = new Jobs(database.get(), new ObjectMapper())) {
            String id = jobs.start(ID, endless).id();
            String next =
                    jobs.start(ID, new ImportRemoval(database.get(), IMPORTED)).id();
            await().atMost(Duration.ofMinutes(2)).until(() -> job(id, 0).progress() == 0.25);
            assertThat(job(next, 0).state()).isEqualTo("waiting");
            assertThat(job(id, 30 * MINUTE).problem())
                    .as("after a long silence")
                    .isEqualTo("The service stopped before this was done.");

            elsewhere.cancel(ID, id);

            assertThat(closed.await(2, TimeUnit.MINUTES)).isTrue();
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> job(next, 0).state().equals("done"));
            assertThat(job(id, 0).state()).isEqualTo("cancelled");
            assertThat(job(next, 0).result()).isEqualTo("{\"source\":\"imported\"}");
        }
    }

    private Job job(String id, long later) {
        return database.read(sql -> Job.find(sql, ID, id, System.currentTimeMillis() + later));
    }
}
