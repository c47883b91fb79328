package dev.flowband.adapter.kafka;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.flowband.adapter.Transport;
import java.io.IOException;
import java.util.List;
import org.apache.kafka.clients.producer.MockProducer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.junit.jupiter.api.Test;

class ReadingWriterTest {
    @Test
    void aBatchThatIsTooLargeIsRefusedForGood() {
        assertThatThrownBy(() -> writeInto(new RecordTooLargeException("too large")))
                .isInstanceOf(Transport.RefusedException.class)
                .hasMessageEndingWith("too large");
    }

    @Test
    void aBatchThatLacksPermissionIsTriedAgain() {
        assertThatThrownBy(() -> writeInto(new TopicAuthorizationException("not allowed")))
                .isExactlyInstanceOf(IOException.class)
                .hasMessageEndingWith("not allowed");
    }

    private static void writeInto(KafkaException failure) throws IOException, InterruptedException {
        MockProducer<String, String> producer = new MockProducer<>();
        producer.sendException = failure;
        new ReadingWriter("readings", () -> producer).write("test/p1", "test", List.of("{\"player\":\"p1\"}"));
    }
}
