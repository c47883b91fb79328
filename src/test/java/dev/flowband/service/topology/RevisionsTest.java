package dev.flowband.service.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.engine.Arms;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RevisionsTest extends TopologyTest {
    @Test
    void aReplicaThatIsBehindAnInputCatchesUpFirst() {
        published = new LivePack(Arms.of(SECOND), 2, Map.of());

        add("p", 1, 1);
        add("p", 1, 2);

        assertThat(totals()).containsExactly(1.0, 101.0);
    }

    @Test
    void aReplicaThatIsBehindAPlayersStateCatchesUpFirst() {
        published = new LivePack(Arms.of(SECOND), 2, Map.of());
        add("p", 1, 2);
        live = new LivePack(Arms.of(FIRST), 1, Map.of());

        add("p", 1, 1);

        assertThat(totals()).containsExactly(100.0, 200.0);
    }

    @Test
    void anAttributeThatWasOutOfThePackWhileAPlayerWasAwayStartsAfresh() {
        add("p", 1, 1);
        add("p", 1, 1);
        published = new LivePack(Arms.of(FIRST), 3, Map.of("total", 3L));

        add("p", 1, 3);
        add("p", 1, 3);

        assertThat(totals()).containsExactly(1.0, 2.0, 1.0, 2.0);
    }
}
