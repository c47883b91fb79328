/** The seeded Pac-Man-like load that every benchmark uses, and its pack. */
@NullMarked
package dev.flowband.benchmarks.load;

import org.jspecify.annotations.NullMarked;
