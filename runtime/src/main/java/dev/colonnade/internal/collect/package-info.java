/** Collections of primitives, which keep their memory so that a warm world allocates nothing. */
@NullMarked
package dev.colonnade.internal.collect;

import org.jspecify.annotations.NullMarked;
