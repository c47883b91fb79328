/** The compact batches that phones send, and the replies that they get; docs/midp.md gives the bytes. */
@NullMarked
package dev.flowband.readings.midp;

import org.jspecify.annotations.NullMarked;
