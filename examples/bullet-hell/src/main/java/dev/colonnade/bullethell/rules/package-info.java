/** The systems that play the game. They keep no state between ticks, and need no display. */
@NullMarked
package dev.colonnade.bullethell.rules;

import org.jspecify.annotations.NullMarked;
