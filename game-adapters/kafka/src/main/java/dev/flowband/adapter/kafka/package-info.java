/** The Java adapter's Transport over Kafka, for game servers. */
@NullMarked
package dev.flowband.adapter.kafka;

import org.jspecify.annotations.NullMarked;
