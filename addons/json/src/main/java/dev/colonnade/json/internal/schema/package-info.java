/** Writes the JSON Schema of a world's scenes. */
@NullMarked
package dev.colonnade.json.internal.schema;

import org.jspecify.annotations.NullMarked;
