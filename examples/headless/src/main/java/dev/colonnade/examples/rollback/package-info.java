/** Rollback networking: peers guess late inputs, and replay the ticks that they guessed wrong. */
@NullMarked
package dev.colonnade.examples.rollback;

import org.jspecify.annotations.NullMarked;
