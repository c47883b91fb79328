/** A compiled pack as a function: (state, Reading) to (state, Decision, Explanation). No clock, I/O or thread. */
@NullMarked
package dev.flowband.engine;

import org.jspecify.annotations.NullMarked;
