/** The flocking example on the spatial add-on, beside the same flock on a hand-written grid. */
@NullMarked
package dev.colonnade.benchmarks.neighbours;

import org.jspecify.annotations.NullMarked;
