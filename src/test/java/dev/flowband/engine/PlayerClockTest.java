package dev.flowband.engine;

import static dev.flowband.engine.TestPlayer.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.readings.Reading;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlayerClockTest {
    private static final Engine ENGINE = TestPlayer.engine("sensors: {x: {}, lately: {count: x, over: 60s}}", "");
    private static final long YEAR = 365 * 86_400_000L;

    private final TestPlayer player = new TestPlayer(ENGINE);

    @Test
    void aStepBackNeitherRewindsNorFreezesIt() {
        assertThat(clockAfter("s", START, 0)).isZero();
        assertThat(clockAfter("s", START - 30_000, 0)).isZero();
        assertThat(clockAfter("s", START - 20_000, 0)).isEqualTo(10_000);
    }

    @Test
    void windowsWorkAgainAfterOneTimeFromTheFuture() {
        clockAfter("s", START, 0);
        clockAfter("s", START + YEAR, 0);
        clockAfter("s", START + 1000, 0);
        clockAfter("s", START + 2000, 0);
        assertThat(player.sensor("lately")).isEqualTo(3.0);

        clockAfter("s", START + 70_000, 0);
        assertThat(player.sensor("lately")).isEqualTo(1.0);
    }

    @Test
    void twoDevicesAtOnceDoNotRaceIt() {
        for (long t = 0; t <= 10_000; t += 1000) {
            clockAfter("phone", START + t, 0);
            clockAfter("tablet", START - YEAR + t, 0);
        }
        assertThat(player.clock()).isEqualTo(10_000);
    }

    @Test
    void aNewSessionMeasuresFromThePreviousReading() {
        clockAfter("a", START, 0);
        assertThat(clockAfter("b", START + 5000, 0)).isEqualTo(5000);
    }

    @Test
    void timesFromDifferentOriginsAreNeverSubtracted() {
        clockAfter("began in 1970", 0L, START);
        assertThat(clockAfter("began in 1970", 4000L, START)).isEqualTo(4000);
        assertThat(clockAfter("began in 1970", START, START + 1000)).isEqualTo(5000);
        assertThat(clockAfter("next launch", 900_000L, START + 3000)).isEqualTo(7000);
    }

    @Test
    void theTimeOfReceiptStandsInOnlyInASessionThatHasSentNoTime() {
        clockAfter("s", null, START);
        assertThat(clockAfter("s", null, START + 2000)).isEqualTo(2000);
        assertThat(clockAfter("s", START - YEAR, START + 3000)).isEqualTo(3000);
        assertThat(clockAfter("s", null, START + 50_000)).isEqualTo(3000);
    }

    @Test
    void aSeqThatIsNotAboveItsSessionsHighestIsADuplicate() {
        assertThat(status("a", 0L)).isEqualTo(Outcome.Status.PROCESSED);
        assertThat(status("a", 5L)).isEqualTo(Outcome.Status.PROCESSED);
        assertThat(status("a", null)).isEqualTo(Outcome.Status.PROCESSED);
        assertThat(status("b", 1L)).isEqualTo(Outcome.Status.PROCESSED);
        assertThat(status("a", 5L)).isEqualTo(Outcome.Status.DUPLICATE);
        assertThat(status("a", 3L)).isEqualTo(Outcome.Status.DUPLICATE);
        assertThat(player.sensor("lately")).isEqualTo(4.0);
    }

    @Test
    void theLastEightSessionsAreRemembered() {
        IntStream.rangeClosed(1, 9).forEach(launch -> status("s" + launch, 1L));

        assertThat(status("s2", 1L)).isEqualTo(Outcome.Status.DUPLICATE);
        assertThat(status("s1", 1L)).isEqualTo(Outcome.Status.PROCESSED);
    }

    private long clockAfter(String session, Long at, long receivedAt) {
        return player.sends(new Reading("p1", null, session, null, at, receivedAt, Map.of("x", 1.0), null))
                .clock();
    }

    private Outcome.Status status(String session, Long seq) {
        return player.sends(new Reading("p1", null, session, seq, START, 0, Map.of("x", 1.0), null))
                .outcome()
                .status();
    }
}
