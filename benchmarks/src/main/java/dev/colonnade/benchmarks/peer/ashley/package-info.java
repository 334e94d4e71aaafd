/**
 * The sides of Ashley, on its fast paths: component mappers, and indexed loops over a family's
 * array. Its removal of an entity searches and shifts arrays, so it costs time in proportion to the
 * size of the world, with or without {@code PooledEngine}.
 */
@NullMarked
package dev.colonnade.benchmarks.peer.ashley;

import org.jspecify.annotations.NullMarked;
