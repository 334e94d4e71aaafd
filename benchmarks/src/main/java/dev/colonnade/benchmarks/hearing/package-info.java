/**
 * What change hooks, events and indexes cost, each beside doing without it or doing it by hand.
 * These are plain JMH benchmarks and not rows of the suite.
 */
@NullMarked
package dev.colonnade.benchmarks.hearing;

import org.jspecify.annotations.NullMarked;
