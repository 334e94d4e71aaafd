/** Finds the writes to watched types, by comparing values with copies that were taken before. */
@NullMarked
package dev.colonnade.internal.shadow;

import org.jspecify.annotations.NullMarked;
