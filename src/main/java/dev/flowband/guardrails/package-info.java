/** What Rules request, and how much of it is allowed. */
@NullMarked
package dev.flowband.guardrails;

import org.jspecify.annotations.NullMarked;
