package dev.flowband.adapter.internal.link;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Readings that the service has not yet taken, numbered in order. When it is full the oldest goes: what the player
 * did last says most about what they need. Any thread adds; the Sender alone takes.
 */
public final class Outbox {
    private static final int BATCH_READINGS = 500;
    /** At three bytes a character, still under the service's limit of 1 MiB. */
    private static final int BATCH_CHARACTERS = 256 * 1024;

    private final int capacity;
    private final Consumer<String> problems;
    private final Deque<String> readings = new ArrayDeque<>();
    private long lastSeq;
    private @Nullable String discovery;
    private volatile boolean empty = true;

    /** Readings to send together, the last of them numbered {@code lastSeq}. */
    record Batch(List<String> readings, long lastSeq) {}

    public Outbox(int capacity, Consumer<String> problems) {
        this.capacity = capacity;
        this.problems = problems;
    }

    public synchronized void add(LongFunction<String> readingWithSeq) {
        readings.add(readingWithSeq.apply(++lastSeq));
        if (readings.size() > capacity) {
            readings.remove();
            problems.accept("The queue of " + capacity + " Readings is full, so the oldest are being dropped");
        }
        changed();
    }

    /** Only the latest walk is worth sending. */
    public synchronized void discovered(String found) {
        discovery = found;
        changed();
    }

    /** The oldest Readings. They stay until {@link #settled}, so a retry sends them with the same numbers. */
    synchronized Batch batch() {
        List<String> batch = new ArrayList<>();
        int characters = 0;
        for (String reading : readings) {
            characters += reading.length() + 1;
            if (batch.size() == BATCH_READINGS || (characters > BATCH_CHARACTERS && !batch.isEmpty())) {
                break;
            }
            batch.add(reading);
        }
        return new Batch(batch, lastSeq - readings.size() + batch.size());
    }

    synchronized void settled(Batch batch) {
        while (readings.size() > lastSeq - batch.lastSeq()) {
            readings.remove();
        }
        changed();
    }

    synchronized @Nullable String takeDiscovery() {
        String found = discovery;
        discovery = null;
        changed();
        return found;
    }

    boolean isEmpty() {
        return empty;
    }

    synchronized int size() {
        return readings.size();
    }

    synchronized void awaitWork() throws InterruptedException {
        while (empty) {
            wait();
        }
    }

    synchronized void awaitEmpty(long millis) throws InterruptedException {
        long end = System.nanoTime() + millis * 1_000_000;
        for (long left = millis; !empty && left > 0; left = (end - System.nanoTime()) / 1_000_000) {
            wait(left);
        }
    }

    private synchronized void changed() {
        empty = readings.isEmpty() && discovery == null;
        notifyAll();
    }
}
