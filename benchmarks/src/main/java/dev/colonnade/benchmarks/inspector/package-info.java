/**
 * What the inspector costs a tick, and how soon it answers in a large world. These are plain JMH
 * benchmarks and not rows of the suite.
 */
@NullMarked
package dev.colonnade.benchmarks.inspector;

import org.jspecify.annotations.NullMarked;
