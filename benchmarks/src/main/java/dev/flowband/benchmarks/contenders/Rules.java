package dev.flowband.benchmarks.contenders;

/** The ten Rules, in some engine or none. */
interface Rules extends AutoCloseable {
    void fire(Player player);

    @Override
    default void close() {}
}
