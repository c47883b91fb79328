package dev.flowband.adapter.kafka;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/** One thread that follows the Decisions topic from its end, and sorts them into the Mailboxes of those connected. */
final class DecisionFeed {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration TIDY_EVERY = Duration.ofSeconds(30);
    private static final Duration FORGET_AFTER = Duration.ofMinutes(5);
    private static final long RETRY_MILLIS = 1000;

    private final String topic;
    private final Supplier<Consumer<String, String>> connect;
    private final Map<String, Mailbox> mailboxes = new ConcurrentHashMap<>();
    private final Thread thread = new Thread(this::run, "flowband-kafka");

    private volatile CountDownLatch listening = new CountDownLatch(1);
    private volatile String trouble = "no answer yet";
    private volatile boolean closed;

    DecisionFeed(String topic, Supplier<Consumer<String, String>> connect) {
        this.topic = topic;
        this.connect = connect;
    }

    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    /** The Mailbox for a key, once the feed is listening. It is forgotten if nobody asks for it for a while. */
    Mailbox mailbox(String key) throws IOException, InterruptedException {
        if (!listening.await(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new IOException("cannot read " + topic + " from Kafka: " + trouble);
        }
        return mailboxes.computeIfAbsent(key, absent -> new Mailbox()).used();
    }

    void close() {
        closed = true;
        thread.interrupt();
    }

    private void run() {
        while (!closed) {
            try (Consumer<String, String> consumer = connect.get()) {
                follow(consumer);
            } catch (RuntimeException e) {
                trouble = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
            }
            if (listening.getCount() == 0) {
                listening = new CountDownLatch(1);
            }
            // A new Mailbox starts in doubt, so what passes while nobody listens is fetched from the service.
            mailboxes.clear();
            try {
                Thread.sleep(RETRY_MILLIS);
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    private void follow(Consumer<String, String> consumer) {
        List<TopicPartition> partitions = partitions(consumer);
        consumer.assign(partitions);
        consumer.seekToEnd(partitions);
        partitions.forEach(partition -> consumer.position(partition, PATIENCE));
        listening.countDown();
        while (!closed) {
            for (long start = System.nanoTime(); !closed && System.nanoTime() - start < TIDY_EVERY.toNanos(); ) {
                consumer.poll(Duration.ofSeconds(1)).forEach(this::deliver);
            }
            mailboxes.values().removeIf(mailbox -> mailbox.idleFor(FORGET_AFTER));
            consumer.assign(partitions(consumer));
        }
    }

    private void deliver(ConsumerRecord<String, String> record) {
        Mailbox mailbox = record.key() == null ? null : mailboxes.get(record.key());
        if (mailbox != null && record.value() != null) {
            mailbox.put(record.value());
        }
    }

    private List<TopicPartition> partitions(Consumer<String, String> consumer) {
        List<TopicPartition> partitions = consumer.partitionsFor(topic, PATIENCE).stream()
                .map(partition -> new TopicPartition(topic, partition.partition()))
                .toList();
        if (partitions.isEmpty()) {
            throw new KafkaException("the topic is missing; the service creates it when it first starts");
        }
        return partitions;
    }
}
