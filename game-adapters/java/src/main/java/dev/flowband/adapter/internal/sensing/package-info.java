/** Makes Sensors and samples them within a budget. */
@NullMarked
package dev.flowband.adapter.internal.sensing;

import org.jspecify.annotations.NullMarked;
