/** Copies a world's arrays for rollback. */
@NullMarked
package dev.colonnade.internal.checkpoint;

import org.jspecify.annotations.NullMarked;
