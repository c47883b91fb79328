/** A designer's questions, answered from samples of the recordings. */
@NullMarked
package dev.flowband.recording.analysis;

import org.jspecify.annotations.NullMarked;
