/** Text as people write it, shared by packs and Readings: spelling, durations and encodings. */
@NullMarked
package dev.flowband.text;

import org.jspecify.annotations.NullMarked;
