/** The player's clock and Sensors: reported, formulas, windows, groups and ratings. */
@NullMarked
package dev.flowband.sensing;

import org.jspecify.annotations.NullMarked;
