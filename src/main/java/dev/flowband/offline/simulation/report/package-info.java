/** A simulation's results as a table, as JSON and as a page of plots. */
@NullMarked
package dev.flowband.offline.simulation.report;

import org.jspecify.annotations.NullMarked;
