/**
 * Entities, prefabs and singletons in JSON files that people can type. Start with {@link Scene}.
 */
@NullMarked
package dev.colonnade.json;

import org.jspecify.annotations.NullMarked;
