/** Finds the first difference between two worlds, among all that a checksum covers. */
@NullMarked
package dev.colonnade.internal.diff;

import org.jspecify.annotations.NullMarked;
