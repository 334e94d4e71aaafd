/** Colonnade's sides, written against the public API as the manual recommends. */
@NullMarked
package dev.colonnade.benchmarks.colonnade;

import org.jspecify.annotations.NullMarked;
