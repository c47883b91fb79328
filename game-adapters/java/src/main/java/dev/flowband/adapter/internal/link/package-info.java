/** All I/O with the service, kept behind two bounded queues so that the game's thread never waits. */
@NullMarked
package dev.flowband.adapter.internal.link;

import org.jspecify.annotations.NullMarked;
