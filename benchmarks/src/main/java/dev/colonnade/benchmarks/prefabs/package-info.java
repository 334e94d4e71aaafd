/**
 * What prefabs and background saves cost, each beside doing it by hand. These are plain JMH
 * benchmarks and not rows of the suite.
 */
@NullMarked
package dev.colonnade.benchmarks.prefabs;

import org.jspecify.annotations.NullMarked;
