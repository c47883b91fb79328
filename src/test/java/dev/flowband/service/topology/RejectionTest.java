package dev.flowband.service.topology;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.service.kafka.Topic;
import java.util.Arrays;
import java.util.Random;
import org.apache.kafka.streams.test.TestRecord;
import org.junit.jupiter.api.Test;

class RejectionTest extends TopologyTest {
    @Test
    void aReadingOnWhichARuleThrowsIsSetAsideWithTheRulesName() {
        add("p", 13, 1);
        add("p", 1, 1);

        TestRecord<String, byte[]> rejected = read(Topic.REJECTED).get(0);
        assertThat(rejected.headers().lastHeader("rule").value())
                .asString(UTF_8)
                .isEqualTo("Add");
        assertThat(rejected.value()).asString(UTF_8).contains("\"game\":\"g\"", "\"add\":13");
        assertThat(totals()).containsExactly(1.0);
    }

    @Test
    void noiseOnEitherTopicHoldsUpNothing() {
        Random random = new Random(7);
        byte[] sound = input("p", 1, 1);
        for (int i = 0; i < 2_000; i++) {
            byte[] damaged = Arrays.copyOf(sound, random.nextInt(sound.length + 4));
            if (damaged.length > 0) {
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            }
            pipe(i % 2 == 0 ? Topic.INPUTS : Topic.READINGS, i % 7 == 0 ? null : "g/p", damaged);
        }
        assertThat(read(Topic.REJECTED)).hasSizeGreaterThan(1_500);
        read(Topic.DECISIONS);

        add("after", 1, 1);

        assertThat(totals()).containsExactly(1.0);
    }

    @Test
    void aRejectedRecordAlwaysFitsKafkasDefaultLimit() {
        pipe(Topic.READINGS, "k".repeat(100_000), new byte[3 << 20]);

        TestRecord<String, byte[]> rejected = read(Topic.REJECTED).get(0);
        assertThat(rejected.value().length + rejected.key().length()).isLessThan(1_010_000);
        assertThat(rejected.headers().lastHeader("truncated")).isNotNull();
    }
}
