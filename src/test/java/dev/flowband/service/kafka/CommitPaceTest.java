package dev.flowband.service.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.api.MockProcessorContext;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommitPaceTest {
    private static final TopicPartition POLLED = new TopicPartition("inputs", 0);
    private static final TopicPartition OTHER = new TopicPartition("readings", 0);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1    | 0    | false | [1]
            1000 | 0    | false | [1000]
            9    | 999  | false | [9]
            9    | 1000 | false | []
            9    | 1000 | true  | [9]
            """)
    void commitsAfterAPollsLastRecordUnlessABacklogWaits(
            int polled, long waiting, boolean paused, String commitsAfter) {
        MockConsumer<byte[], byte[]> consumer = new MockConsumer<>("earliest");
        consumer.assign(List.of(POLLED, OTHER));
        consumer.updateBeginningOffsets(Map.of(POLLED, 0L, OTHER, 0L));
        consumer.updateEndOffsets(Map.of(POLLED, (long) polled, OTHER, waiting));
        consumer.pause(paused ? List.of(OTHER) : List.of());
        for (int offset = 0; offset < polled; offset++) {
            consumer.addRecord(new ConsumerRecord<>(POLLED.topic(), 0, offset, null, null));
        }
        CommitPace.polled(consumer, consumer.poll(Duration.ZERO));

        List<Integer> commits = new ArrayList<>();
        for (int processed = 1; processed <= polled + 1; processed++) {
            MockProcessorContext<String, byte[]> context = new MockProcessorContext<>();
            CommitPace.processing(context);
            if (context.committed()) {
                commits.add(processed);
            }
        }

        assertThat(commits).hasToString(commitsAfter);
    }
}
