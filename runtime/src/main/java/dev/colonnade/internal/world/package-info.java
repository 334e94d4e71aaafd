/** Checks what users ask of a world, and runs its sync points. */
@NullMarked
package dev.colonnade.internal.world;

import org.jspecify.annotations.NullMarked;
