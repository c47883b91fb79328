/** Runs the benchmarks, and prints each figure beside its baseline from the same run. */
@NullMarked
package dev.flowband.benchmarks;

import org.jspecify.annotations.NullMarked;
