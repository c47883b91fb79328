package dev.flowband.service.kafka;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.errors.WakeupException;
import org.jboss.logging.Logger;

/** A thread that owns one consumer and repeats a step with it, through any failure, until closed. */
public final class ConsumerLoop implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(ConsumerLoop.class);
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final KafkaConsumer<String, byte[]> consumer;
    private final Thread thread;
    private final CountDownLatch closing = new CountDownLatch(1);

    private ConsumerLoop(
            String name,
            Duration rest,
            KafkaConsumer<String, byte[]> consumer,
            Consumer<KafkaConsumer<String, byte[]>> step) {
        this.consumer = consumer;
        this.thread = Threads.daemons(name).newThread(() -> run(rest, step));
    }

    /** From here on only the step may use the consumer. It should poll once and return. */
    public static ConsumerLoop start(
            String name, KafkaConsumer<String, byte[]> consumer, Consumer<KafkaConsumer<String, byte[]>> step) {
        return every(name, Duration.ZERO, consumer, step);
    }

    /** The same, with a rest before each step. */
    public static ConsumerLoop every(
            String name,
            Duration rest,
            KafkaConsumer<String, byte[]> consumer,
            Consumer<KafkaConsumer<String, byte[]>> step) {
        ConsumerLoop loop = new ConsumerLoop(name, rest, consumer, step);
        loop.thread.start();
        return loop;
    }

    private void run(Duration rest, Consumer<KafkaConsumer<String, byte[]>> step) {
        try {
            while (!closing.await(rest.toMillis(), TimeUnit.MILLISECONDS)) {
                try {
                    step.accept(consumer);
                } catch (WakeupException e) {
                    return;
                } catch (RuntimeException | Error e) {
                    if (Fatal.isOfTheMachine(e)) {
                        Fatal.end(thread.getName(), e);
                    }
                    LOG.warnf("%s will try again: %s", thread.getName(), Throwables.rootMessage(e));
                    if (closing.await(PAUSE.toMillis(), TimeUnit.MILLISECONDS)) {
                        return;
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            // Only a group's member has anything to tell the broker. Any other would wait for its last fetch.
            consumer.close(CloseOptions.timeout(consumer.subscription().isEmpty() ? Duration.ZERO : PAUSE));
        }
    }

    @Override
    public void close() {
        closing.countDown();
        consumer.wakeup();
        try {
            thread.join(PAUSE.multipliedBy(3).toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
