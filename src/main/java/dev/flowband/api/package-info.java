/** The HTTP API: a resource class for each group of routes, and what they share. */
@NullMarked
package dev.flowband.api;

import org.jspecify.annotations.NullMarked;
