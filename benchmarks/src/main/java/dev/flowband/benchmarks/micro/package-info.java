/** JMH benchmarks of one thread: the engine against its peers, and the Java adapter. */
@NullMarked
package dev.flowband.benchmarks.micro;

import org.jspecify.annotations.NullMarked;
