/** Turns real time into ticks, and adds rewinding, saving and loading. It needs no display. */
@NullMarked
package dev.colonnade.bullethell.play;

import org.jspecify.annotations.NullMarked;
