package dev.flowband.service.delivery;

import dev.flowband.service.kafka.Unavailable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** The inboxes of one partition, and the clients that wait on them. One thread writes, and any may read or wait. */
final class PartitionInboxes {
    private final InboxStore store;
    private final Map<String, Set<Waiter>> waiters = new ConcurrentHashMap<>();
    private final long restoredAt;

    private volatile boolean restored;
    private volatile boolean waitsEnded;

    private record Waiter(Cursor cursor, CompletableFuture<Inbox> answer) {}

    /** Until it has read up to this offset, it would answer with the past. */
    PartitionInboxes(InboxStore store, long restoredAt) {
        this.store = store;
        this.restoredAt = restoredAt;
    }

    boolean isRestored() {
        return restored;
    }

    void reached(long position) {
        restored = position >= restoredAt;
    }

    void write(List<InboxStore.Change> changes, long nextOffset) {
        store.write(changes, nextOffset);
        if (!waiters.isEmpty()) {
            changes.forEach(change -> announce(change.key()));
        }
    }

    /** Completes when there is a Decision after the cursor, or the wait is over. Cancel it to stop waiting. */
    CompletableFuture<Inbox> read(String key, Cursor cursor, Duration wait) {
        Waiter waiter = new Waiter(cursor, new CompletableFuture<>());
        if (wait.isZero()) {
            answer(key, waiter, true);
            return waiter.answer();
        }
        waiters.compute(key, (same, known) -> {
            Set<Waiter> all = known == null ? ConcurrentHashMap.newKeySet(1) : known;
            all.add(waiter);
            return all;
        });
        // The inbox is read again at the end, so that none is on the heap while its client waits.
        CompletableFuture<Boolean> over =
                new CompletableFuture<Boolean>().completeOnTimeout(true, wait.toMillis(), TimeUnit.MILLISECONDS);
        var unusedTimer = over.thenAccept(timedOut -> {
            if (timedOut) {
                answer(key, waiter, true);
            }
        });
        var unused = waiter.answer().whenComplete((inbox, cancelled) -> {
            over.complete(false);
            waiters.computeIfPresent(key, (same, all) -> all.remove(waiter) && all.isEmpty() ? null : all);
        });
        // Only now, or a Decision could come between the look and the wait.
        answer(key, waiter, false);
        return waiter.answer();
    }

    long size() {
        return store.subjects();
    }

    /** Ends every wait now, and each later one at once. */
    void endWaits() {
        waitsEnded = true;
        waiters.keySet().forEach(this::announce);
    }

    void close() {
        endWaits();
        store.close();
    }

    private void announce(String key) {
        waiters.getOrDefault(key, Set.of()).forEach(waiter -> answer(key, waiter, false));
    }

    private void answer(String key, Waiter waiter, boolean evenWithNothingNew) {
        try {
            Inbox inbox = stored(key);
            if (evenWithNothingNew
                    || waitsEnded
                    || !inbox.after(waiter.cursor()).isEmpty()) {
                waiter.answer()
                        .complete(DeletedMembers.leaveOut(
                                inbox, waiter.cursor(), note -> stored(note).epoch()));
            }
        } catch (RuntimeException e) {
            waiter.answer().completeExceptionally(e);
        }
    }

    private Inbox stored(String key) {
        return store.read(key, System.currentTimeMillis())
                .orElseThrow(() -> new Unavailable("This player is moving to another replica."));
    }
}
