/** The compact bytes that stored state is made of. */
@NullMarked
package dev.flowband.encoding;

import org.jspecify.annotations.NullMarked;
