/** What a Java game uses to send Readings to Flowband and take its Decisions; start at {@link Flowband}. */
@NullMarked
package dev.flowband.adapter;

import org.jspecify.annotations.NullMarked;
