package dev.flowband.service.topology;

import java.util.concurrent.atomic.AtomicInteger;

/** The heap that decoded players may take, shared evenly among the partitions that this replica runs. */
final class HeapBudget {
    private final long bytes;
    private final AtomicInteger partitions = new AtomicInteger();

    HeapBudget(long bytes) {
        this.bytes = bytes;
    }

    static HeapBudget ofThisHeap() {
        return new HeapBudget(Runtime.getRuntime().maxMemory() / 8);
    }

    void join() {
        partitions.incrementAndGet();
    }

    void leave() {
        partitions.decrementAndGet();
    }

    long share() {
        return bytes / Math.max(1, partitions.get());
    }

    /** Beside that, for the writes that a partition's store holds back. */
    long shareForWrites() {
        return share() / 4;
    }
}
