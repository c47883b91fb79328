package dev.flowband.service.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.runtime.Decision;
import dev.flowband.service.kafka.Topic;
import java.time.Duration;
import java.util.List;
import org.apache.kafka.streams.test.TestRecord;
import org.junit.jupiter.api.Test;

class ExpiryTest extends TopologyTest {
    @Test
    void anIdlePlayerIsForgottenAndAnActiveOneIsNot() {
        add("idle", 1, 1);
        add("active", 1, 1);
        pass(Duration.ofDays(6));
        add("active", 1, 1);

        pass(Duration.ofDays(5));
        pass(Duration.ofHours(1));

        assertThat(read(Topic.INBOXES))
                .filteredOn(record -> record.value() == null)
                .extracting(TestRecord::key)
                .containsExactly("g/idle");
        assertThat(stored()).containsExactly("g/active");

        pass(IDLE);
        assertThat(stored()).isEmpty();
    }

    @Test
    void aPlayerWhoReturnsTooLateStartsANewEpochEvenBeforeASweep() {
        add("p", 1, 1);
        now = now.plus(IDLE).plusSeconds(1);
        add("p", 1, 1);

        List<Decision> decisions = decisions();
        assertThat(decisions).extracting(Decision::version).containsExactly(1L, 1L);
        assertThat(decisions.get(1).epoch()).isNotEqualTo(decisions.get(0).epoch());
    }

    @Test
    void nobodyExpiresWhileTheirReadingsWaitInABacklog() {
        add("p", 1, 1);
        driver.advanceWallClockTime(IDLE.multipliedBy(2));
        now = START.plusSeconds(1);

        add("p", 1, 1);

        assertThat(totals()).containsExactly(1.0, 2.0);
    }

    @Test
    void playersWhomTheReleaseStoredExpireToo() {
        useRocksDb();
        int players = 2 * Sweeper.PLAYERS_A_STEP + 1;
        storeUnindexed("g", players);

        pass(IDLE.plusDays(1));
        for (int step = 0; step < 8; step++) {
            pass(Duration.ofHours(1));
        }

        assertThat(stored()).isEmpty();
        assertThat(read(Topic.INBOXES)).hasSize(players);
    }
}
