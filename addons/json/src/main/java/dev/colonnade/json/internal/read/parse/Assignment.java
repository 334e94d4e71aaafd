package dev.colonnade.json.internal.read.parse;

import dev.colonnade.dynamic.DynamicField;
import org.jspecify.annotations.Nullable;

/**
 * One field's value, in a linked list of those that were given.
 *
 * @param value what the field stores, or the {@link Name} of an entity
 */
public record Assignment(DynamicField field, @Nullable Object value, @Nullable Assignment next) {}
