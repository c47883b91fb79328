package dev.flowband.service.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.service.formats.Command;
import dev.flowband.service.formats.Input;
import dev.flowband.service.kafka.Topic;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class JournalTest extends TopologyTest {
    @Test
    void theJournalHearsAllOfAStableShareOfPlayersAndEveryDeletion() {
        driver.close();
        driver = start(0.25);
        for (int i = 0; i < 800; i++) {
            add("p" + i % 400, 1, 1);
        }

        Map<String, Long> readings =
                journalled.stream().collect(Collectors.groupingBy(id -> id, Collectors.counting()));
        assertThat(readings)
                .hasSizeBetween(70, 130)
                .allSatisfy((player, count) -> assertThat(count).isEqualTo(2));
        assertThat(read(Topic.JOURNAL)).hasSize(journalled.size());

        for (int i = 0; i < 400; i++) {
            pipe(Topic.INPUTS, "g/p" + i, new Input(1, now.toEpochMilli(), 5, new Command.Delete(false)).encode());
        }
        assertThat(read(Topic.JOURNAL)).hasSize(400);
    }

    @Test
    void aJournalThatFailsCostsNoDecision() {
        add("unrecordable", 1, 1);

        assertThat(totals()).containsExactly(1.0);
        assertThat(read(Topic.JOURNAL)).isEmpty();
    }
}
