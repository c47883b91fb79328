/** Thresholds, and the Triggers that crossing them raises. */
@NullMarked
package dev.flowband.detection;

import org.jspecify.annotations.NullMarked;
