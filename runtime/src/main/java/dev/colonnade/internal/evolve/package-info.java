/** Fits what a save holds to today's schema, apart from any world. */
@NullMarked
package dev.colonnade.internal.evolve;

import org.jspecify.annotations.NullMarked;
