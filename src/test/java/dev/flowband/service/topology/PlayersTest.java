package dev.flowband.service.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.engine.Arms;
import dev.flowband.service.formats.Command;
import dev.flowband.service.formats.Input;
import dev.flowband.service.kafka.Topic;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.streams.test.TestRecord;
import org.junit.jupiter.api.Test;

class PlayersTest extends TopologyTest {
    @Test
    void playersWhoDoNotFitTheHeapGoOnFromTheDisk() {
        for (int i = 0; i < 120; i++) {
            add("p" + i % 40, 1, 1);
        }

        assertThat(totals().subList(80, 120)).containsOnly(3.0);
        assertThat(read(Topic.REJECTED)).isEmpty();
    }

    @Test
    void aRemovedGameLosesItsPlayersAndWaitingReadingsAndCanStartAgain() {
        useRocksDb();
        storeUnindexed("g", Sweeper.PLAYERS_A_STEP + 10);
        storeUnindexed("g0", 1);
        storeUnindexed("g-2", 1);
        add("z", 1, 1);

        removedThrough = 1;
        published = new LivePack(Arms.of(FIRST), 2, Map.of());
        pipe(Topic.INPUTS, "g/0", new Input(1, now.toEpochMilli(), 5, new Command.RemoveGame()).encode());
        add("late", 1, 1);
        add("z", 1, 2);
        for (int step = 0; step < 4; step++) {
            pass(Duration.ofSeconds(1));
        }

        assertThat(stored()).containsExactly("g-2/p0", "g/z", "g0/p0");
        assertThat(totals()).containsExactly(1.0, 1.0);
    }

    @Test
    void aChangelogRecordHasTheTimeOfItsCommit() {
        add("p", 1, 1);

        assertThat(driver.createOutputTopic(
                                "test-players-changelog", new StringDeserializer(), new ByteArrayDeserializer())
                        .readRecordsToList())
                .extracting(TestRecord::getRecordTime)
                .containsExactly(START);
    }
}
