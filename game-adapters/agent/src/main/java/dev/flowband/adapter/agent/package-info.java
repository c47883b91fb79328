/** A Java agent that connects a game to Flowband with no change to the game's code. */
@NullMarked
package dev.flowband.adapter.agent;

import org.jspecify.annotations.NullMarked;
