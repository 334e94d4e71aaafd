/**
 * Carries out structural changes, and reports every change to hooks and indexes. The world and the
 * replay of a buffer both come here, having checked their arguments. Values are at the heads of
 * their queues.
 */
@NullMarked
package dev.colonnade.internal.change;

import org.jspecify.annotations.NullMarked;
