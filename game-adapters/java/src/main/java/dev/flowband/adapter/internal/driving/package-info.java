/** Turns Decisions into changes to the game. */
@NullMarked
package dev.flowband.adapter.internal.driving;

import org.jspecify.annotations.NullMarked;
