/**
 * Runs systems. Partitions, their command segments and their blocks of handles depend on the world
 * alone, never on threads, so any number of workers gives the same result.
 */
@NullMarked
package dev.colonnade.internal.schedule;

import org.jspecify.annotations.NullMarked;
