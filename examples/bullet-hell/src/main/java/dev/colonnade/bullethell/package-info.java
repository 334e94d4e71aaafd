/** A bullet-hell game on libGDX. This package opens the window and reads the keys. */
@NullMarked
package dev.colonnade.bullethell;

import org.jspecify.annotations.NullMarked;
