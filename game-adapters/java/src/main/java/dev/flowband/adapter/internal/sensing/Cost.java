package dev.flowband.adapter.internal.sensing;

/** What a sample costs: the least of the last five, since a collector's pause or a cold start is not its fault. */
final class Cost {
    private final long[] recent = new long[5];
    private int next;

    void add(long cost) {
        recent[next] = cost;
        next = (next + 1) % recent.length;
    }

    /** Zero until there are five. */
    long usual() {
        long least = Long.MAX_VALUE;
        for (long cost : recent) {
            least = Math.min(least, cost);
        }
        return least;
    }
}
