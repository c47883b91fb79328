/** YAML that remembers its lines, and reports what is wrong with it as Problems. */
@NullMarked
package dev.flowband.pack.yaml;

import org.jspecify.annotations.NullMarked;
