/** Reads, writes and lists a game's objects by path, without ever leaving them. */
@NullMarked
package dev.flowband.adapter.internal.paths;

import org.jspecify.annotations.NullMarked;
