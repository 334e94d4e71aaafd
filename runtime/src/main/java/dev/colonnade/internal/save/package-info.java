/** Writes a world in an order that depends on its state alone, for saves and checksums. */
@NullMarked
package dev.colonnade.internal.save;

import org.jspecify.annotations.NullMarked;
