/** The rows of the suite: which sides are measured, how hard, and against which targets. */
@NullMarked
package dev.colonnade.benchmarks.suite;

import org.jspecify.annotations.NullMarked;
