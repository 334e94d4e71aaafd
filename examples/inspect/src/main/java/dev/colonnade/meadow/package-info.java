/** A meadow of bees that is made to be looked at in the inspector. */
@NullMarked
package dev.colonnade.meadow;

import org.jspecify.annotations.NullMarked;
