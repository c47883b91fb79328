/** Runs a pack with no service: its scenarios, and recorded Readings. */
@NullMarked
package dev.flowband.offline;

import org.jspecify.annotations.NullMarked;
