/** Writes a world as a scene. */
@NullMarked
package dev.colonnade.json.internal.write;

import org.jspecify.annotations.NullMarked;
