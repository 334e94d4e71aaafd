/**
 * What a schedule's groups, timings and random numbers cost. The sides of these programs give
 * different results, so they are plain JMH benchmarks and not rows of the suite.
 */
@NullMarked
package dev.colonnade.benchmarks.schedules;

import org.jspecify.annotations.NullMarked;
