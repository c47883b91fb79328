package dev.flowband.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.flowband.e2e.fixture.Answer;
import dev.flowband.e2e.fixture.Service;
import dev.flowband.e2e.fixture.TestPack;
import dev.flowband.e2e.fixture.Topics;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The public topics, as a studio's own Kafka clients see them. */
class TopicsIT {
    private static Service service;

    @BeforeAll
    static void serve() {
        service = Service.shared().add(TestPack.counter("topics"));
    }

    @Test
    void readingsUnderAnyKeyComeOutAsCloudEvents() {
        send("whatever", "{\"game\": \"topics\", \"player\": \"keyed\", \"values\": {\"add\": 1}}");
        send(null, "[{\"game\": \"topics\", \"player\": \"keyed\", \"values\": {\"add\": 2}}]");

        ConsumerRecord<String, byte[]> record =
                service.topics().read("flowband.decisions", "topics/keyed", 2).get(1);
        JsonNode decision = service.http().decision("topics", "keyed", 2);
        assertThat(Answer.parse(new String(record.value(), UTF_8))).isEqualTo(decision);
        assertThat(decision.at("/set/total").asInt()).isEqualTo(3);
        assertThat(Topics.header(record, "ce_specversion")).isEqualTo("1.0");
        assertThat(Topics.header(record, "ce_type")).isEqualTo("dev.flowband.decision.v1");
        assertThat(Topics.header(record, "ce_id")).isEqualTo(decision.path("id").asText());
        assertThat(Topics.header(record, "content-type")).isEqualTo("application/json");
    }

    @Test
    void whatCannotBeUsedIsSetAsideUntouchedAndHoldsUpNothing() {
        byte[] noise = {(byte) 0xC3, 0, (byte) 0xFF};
        service.topics().send("flowband.readings", "bad-null", null);
        service.topics().send("flowband.readings", "bad-noise", noise);
        send("bad-game", "{\"game\": \"nobody\", \"player\": \"p\"}");
        send(
                "bad-element",
                "[{\"game\":  \"topics\"}, {\"game\": \"topics\", \"player\": \"after\", \"values\": {\"add\": 5}}]");

        assertThat(service.http()
                        .decision("topics", "after", 1)
                        .at("/set/total")
                        .asInt())
                .isEqualTo(5);
        List<ConsumerRecord<String, byte[]>> rejected = service.topics().read("flowband.rejected", "bad-", 4);
        assertThat(rejected.get(0).value()).isNull();
        assertThat(rejected.get(1).value()).isEqualTo(noise);
        assertThat(Topics.header(rejected.get(2), "reason")).contains("nobody");
        assertThat(rejected.get(3).value()).asString(UTF_8).isEqualTo("{\"game\":  \"topics\"}");
        assertThat(Topics.header(rejected.get(3), "reason")).contains("no player");
    }

    private static void send(String key, String value) {
        service.topics().send("flowband.readings", key, value.getBytes(UTF_8));
    }
}
