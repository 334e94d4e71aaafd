/**
 * Copies, saves, hashes, compares and loads a world, each by going through the list of its parts. A
 * save's order depends on the world's state alone.
 */
@NullMarked
package dev.colonnade.internal.persist;

import org.jspecify.annotations.NullMarked;
