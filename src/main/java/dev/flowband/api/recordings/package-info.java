/** The admin routes over recordings, and the route by which a game reports its attributes. */
@NullMarked
package dev.flowband.api.recordings;

import org.jspecify.annotations.NullMarked;
