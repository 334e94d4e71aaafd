/** Runs the suite's workloads under JMH. */
@NullMarked
package dev.colonnade.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
