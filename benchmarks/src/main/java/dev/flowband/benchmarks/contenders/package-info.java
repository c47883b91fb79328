/** The load's pack done in every way that a studio might choose, all giving the same Decisions. */
@NullMarked
package dev.flowband.benchmarks.contenders;

import org.jspecify.annotations.NullMarked;
