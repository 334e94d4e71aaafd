/**
 * Programs whose cost must stay in proportion to their work. Each is timed once from a fresh world,
 * so these are plain JMH benchmarks and not rows of the suite.
 */
@NullMarked
package dev.colonnade.benchmarks.growth;

import org.jspecify.annotations.NullMarked;
