/** Turns points of light into a PNG file, without a display. */
@NullMarked
package dev.colonnade.examples.picture;

import org.jspecify.annotations.NullMarked;
