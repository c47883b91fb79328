/** The JSON that the service speaks, to and from records. */
@NullMarked
package dev.flowband.adapter.internal.wire;

import org.jspecify.annotations.NullMarked;
