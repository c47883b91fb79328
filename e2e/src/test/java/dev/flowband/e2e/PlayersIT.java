package dev.flowband.e2e;

import static dev.flowband.e2e.fixture.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.flowband.e2e.fixture.Http;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What an operator can do to one player. */
class PlayersIT {
    private static final String ADMIN = "/v1/admin/games/operated/players/";

    private static Http http;

    @BeforeAll
    static void serve() {
        http = Service.shared().add(TestPack.counter("operated")).http();
    }

    @Test
    void aLookUpComesAfterTheReadingsBeforeIt() {
        send("seen", "score", 5);

        JsonNode player = http.get(ADMIN + "seen").expect(200).json();
        assertThat(player.at("/sensors/score").asInt()).isEqualTo(5);
        assertThat(player.at("/attributes/speed").asInt()).isEqualTo(9);
        assertThat(player.at("/thresholds/1/crossed").asBoolean()).isTrue();
        assertThat(http.get(ADMIN + "stranger").problem(404)).contains("no state");
    }

    @Test
    void aPinnedAttributeIsOutOfTheRulesReachUntilUnpinned() {
        assertThat(http.put(ADMIN + "pinned/pins/speed", Map.of("value", 15))
                        .expect(200)
                        .json()
                        .path("pinned")
                        .toString())
                .isEqualTo("[\"speed\"]");
        assertThat(http.decision("operated", "pinned", 1).at("/set/speed").asInt())
                .isEqualTo(15);

        send("pinned", "score", 5);
        assertThat(http.delete(ADMIN + "pinned/pins/speed")
                        .expect(200)
                        .json()
                        .path("version")
                        .asInt())
                .isEqualTo(1);
        assertThat(http.metric("flowband_guardrail_hits_total{game=\"operated\",guardrail=\"pinned\""))
                .isEqualTo(1);

        send("pinned", "score", 5);
        assertThat(http.decision("operated", "pinned", 2).at("/set/speed").asInt())
                .isEqualTo(14);
        assertThat(http.put(ADMIN + "pinned/pins/speed", "")
                        .expect(200)
                        .json()
                        .at("/attributes/speed")
                        .asInt())
                .isEqualTo(14);
    }

    @Test
    void aPinIsBoundByTheGuardrails() {
        assertThat(http.put(ADMIN + "bound/pins/speed", Map.of("value", 99)).problem(422))
                .contains("99", "20");
        assertThat(http.put(ADMIN + "bound/pins/sped", Map.of("value", 5)).problem(422))
                .contains("sped");
        assertThat(http.put(ADMIN + "bound/pins/speed", Map.of("valeu", 5)).problem(400))
                .contains("valeu");
        http.get(ADMIN + "bound").expect(404);
    }

    @Test
    void aResetIsADecisionInTheSameEpoch() {
        send("reset", "add", 4);
        String epoch = http.decision("operated", "reset", 1).path("epoch").asText();

        assertThat(http.post(ADMIN + "reset/reset", "")
                        .expect(200)
                        .json()
                        .path("sensors")
                        .has("add"))
                .isFalse();

        JsonNode decision = http.decision("operated", "reset", 2);
        assertThat(decision.path("set").toString()).isEqualTo("{\"total\":0}");
        assertThat(decision.path("epoch").asText()).isEqualTo(epoch);
    }

    @Test
    void aDeletedPlayerStartsAgainInANewEpoch() {
        send("gone", "add", 4);
        String epoch = http.decision("operated", "gone", 1).path("epoch").asText();

        http.delete(ADMIN + "gone").expect(204);

        http.get(ADMIN + "gone").expect(404);
        await().until(() ->
                http.get("/v1/games/operated/players/gone/decisions").body().equals("[]"));
        for (String compacted : List.of("flowband.inboxes", "flowband.engine-players-changelog")) {
            assertThat(Service.shared()
                            .topics()
                            .read(compacted, "operated/gone", 2)
                            .get(1)
                            .value())
                    .as(compacted)
                    .isNull();
        }
        send("gone", "add", 1);
        JsonNode decision = http.decision("operated", "gone", 1);
        assertThat(decision.at("/set/total").asInt()).isEqualTo(1);
        assertThat(decision.path("epoch").asText()).isNotEqualTo(epoch);
    }

    private static void send(String player, String sensor, int value) {
        http.readings("operated", Map.of("player", player, "values", Map.of(sensor, value)));
    }
}
