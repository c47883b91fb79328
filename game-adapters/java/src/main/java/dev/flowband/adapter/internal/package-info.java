/** The parts of the adapter, joined; nothing here or below is public API. */
@NullMarked
package dev.flowband.adapter.internal;

import org.jspecify.annotations.NullMarked;
