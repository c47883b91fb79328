package dev.flowband.adapter.kafka;

import dev.flowband.adapter.internal.wire.Node;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The latest Decisions of one player or group. Reading takes none out, since a group's members share it. */
final class Mailbox {
    private static final int KEPT = 32;

    private final Deque<Letter> letters = new ArrayDeque<>();
    private volatile long lastUsedNanos = System.nanoTime();
    private boolean doubt = true;

    private record Letter(String epoch, long version, String json) {}

    /** What is not a Decision is passed over: anyone with access may have written to the topic. */
    synchronized void put(String json) {
        Node decision;
        try {
            decision = Node.parse(json);
        } catch (IllegalArgumentException notJson) {
            return;
        }
        Letter letter = new Letter(decision.text("epoch"), decision.whole("version", 0), json);
        if (letter.version > 0) {
            keepOnly(letter.epoch);
            letters.add(letter);
            if (letters.size() > KEPT) {
                letters.remove();
            }
            notifyAll();
        }
    }

    /** A player who was deleted and has come back must not be handed the Decisions of before. */
    synchronized void connectedIn(String epoch) {
        keepOnly(epoch);
        doubt = true;
    }

    /**
     * True once after each connection. The service's answer trails the topic a little, so a Decision made just before
     * listening began can be in neither, and one look afterwards settles it.
     */
    synchronized boolean takeDoubt() {
        boolean had = doubt;
        doubt = false;
        return had;
    }

    synchronized List<String> after(String epoch, long version, Duration wait) throws InterruptedException {
        long end = System.nanoTime() + wait.toNanos();
        while (true) {
            List<String> fresh = letters.stream()
                    .filter(letter -> letter.version > version || !letter.epoch.equals(epoch))
                    .map(Letter::json)
                    .toList();
            long left = end - System.nanoTime();
            if (!fresh.isEmpty() || left <= 0) {
                return fresh;
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
    }

    Mailbox used() {
        lastUsedNanos = System.nanoTime();
        return this;
    }

    boolean idleFor(Duration time) {
        return System.nanoTime() - lastUsedNanos > time.toNanos();
    }

    private void keepOnly(String epoch) {
        letters.removeIf(letter -> !letter.epoch.equals(epoch));
    }
}
