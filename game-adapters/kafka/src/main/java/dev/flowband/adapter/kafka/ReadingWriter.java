package dev.flowband.adapter.kafka;

import dev.flowband.adapter.Transport;
import dev.flowband.adapter.internal.wire.Json;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.jspecify.annotations.Nullable;

/** Writes each batch as one record. Its key keeps a player's batches on one partition, and so in order. */
final class ReadingWriter {
    private final String topic;
    private final Supplier<Producer<String, String>> connect;
    private @Nullable Producer<String, String> producer;
    private boolean closed;

    ReadingWriter(String topic, Supplier<Producer<String, String>> connect) {
        this.topic = topic;
        this.connect = connect;
    }

    void write(String key, String game, List<String> readings) throws IOException, InterruptedException {
        String opening = "{\"game\":" + Json.write(game) + ",";
        String batch = readings.stream()
                .map(reading -> opening + reading.substring(1))
                .collect(Collectors.joining(",", "[", "]"));
        try {
            producer().send(new ProducerRecord<>(topic, key, batch)).get();
        } catch (ExecutionException | KafkaException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            String reason = "Kafka did not take a batch for " + topic + ": " + cause.getMessage();
            boolean permanent = cause instanceof RecordTooLargeException;
            throw permanent ? new Transport.RefusedException(reason) : new IOException(reason, cause);
        }
    }

    synchronized void close() {
        closed = true;
        if (producer != null) {
            producer.close(Duration.ofSeconds(2));
        }
    }

    /** Made on first use, since making one looks up the brokers' names, which may block or fail. */
    private synchronized Producer<String, String> producer() throws IOException {
        if (closed) {
            throw new Transport.RefusedException("the Kafka transport is closed");
        }
        if (producer == null) {
            producer = connect.get();
        }
        return producer;
    }
}
