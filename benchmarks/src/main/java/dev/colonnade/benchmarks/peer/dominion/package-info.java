/**
 * The sides of Dominion, on its fast paths: prepared compositions to create and modify entities,
 * and {@code findCompositionsWith}, which does not fetch the entity, wherever a loop needs none.
 * Loops are called directly, without its thread-pool scheduler.
 */
@NullMarked
package dev.colonnade.benchmarks.peer.dominion;

import org.jspecify.annotations.NullMarked;
