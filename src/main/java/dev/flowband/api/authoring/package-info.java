/** The admin routes behind the Studio's editor. They keep nothing: a draft comes with each request. */
@NullMarked
package dev.flowband.api.authoring;

import org.jspecify.annotations.NullMarked;
