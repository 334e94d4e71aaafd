/** The runs of a sweep and their results, as values that can travel between machines. */
@NullMarked
package dev.colonnade.predators.sweep;

import org.jspecify.annotations.NullMarked;
