/** The command line: one class a command. */
@NullMarked
package dev.flowband.cli;

import org.jspecify.annotations.NullMarked;
