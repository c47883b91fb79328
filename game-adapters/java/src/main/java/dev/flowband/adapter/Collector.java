package dev.flowband.adapter;

import dev.flowband.adapter.internal.paths.Walk;
import java.util.List;

/**
 * Lists what a pack's paths could name in a game: {@code System.out.println(new Collector().collect(board))}.
 *
 * <p>It walks breadth first, enters each object once, and reads fields without calling the game's getters.
 *
 * @param depth the most steps in a path
 * @param count the most attributes in all
 */
public record Collector(int depth, int count) {
    public Collector {
        if (depth < 1 || count < 1) {
            throw new IllegalArgumentException("Depth and count must be at least 1, not " + depth + " and " + count);
        }
    }

    /** Four steps deep, and 1,000 attributes. */
    public Collector() {
        this(4, 1000);
    }

    /** Walks the objects as they are now. Call it on the game's thread. */
    public Discovery collect(Object... roots) {
        return new Walk(depth, count).from(List.of(roots));
    }
}
