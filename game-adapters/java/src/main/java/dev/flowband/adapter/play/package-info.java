/** How the {@code simulate}, {@code demo} and {@code play} commands load a game. */
@NullMarked
package dev.flowband.adapter.play;

import org.jspecify.annotations.NullMarked;
