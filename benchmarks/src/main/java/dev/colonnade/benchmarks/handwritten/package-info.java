/** Plain loops and copies over arrays: the limit that Colonnade is held against. */
@NullMarked
package dev.colonnade.benchmarks.handwritten;

import org.jspecify.annotations.NullMarked;
