/** Matches entities, and walks them while the world changes. */
@NullMarked
package dev.colonnade.internal.query;

import org.jspecify.annotations.NullMarked;
