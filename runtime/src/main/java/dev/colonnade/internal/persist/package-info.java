/** Copies, saves, hashes, compares and loads a world. */
@NullMarked
package dev.colonnade.internal.persist;

import org.jspecify.annotations.NullMarked;
