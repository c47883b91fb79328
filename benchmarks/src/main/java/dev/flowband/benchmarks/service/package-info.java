/** Whole processes under load over loopback: the packaged service, and a job that only copies records. */
@NullMarked
package dev.flowband.benchmarks.service;

import org.jspecify.annotations.NullMarked;
