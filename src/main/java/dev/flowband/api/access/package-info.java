/** Who may call which route. */
@NullMarked
package dev.flowband.api.access;

import org.jspecify.annotations.NullMarked;
