/** Finds entities by the value of a key. */
@NullMarked
package dev.colonnade.internal.index;

import org.jspecify.annotations.NullMarked;
