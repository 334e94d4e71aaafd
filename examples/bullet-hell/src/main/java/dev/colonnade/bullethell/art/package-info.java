/** Paints every picture when the game starts. There are no image or font files. */
@NullMarked
package dev.colonnade.bullethell.art;

import org.jspecify.annotations.NullMarked;
