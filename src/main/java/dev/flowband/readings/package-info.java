/** JSON, JSON Lines, CSV and MIDP into Readings: one set of parsers for every door. */
@NullMarked
package dev.flowband.readings;

import org.jspecify.annotations.NullMarked;
