package dev.colonnade.json.internal.read.build;

import dev.colonnade.json.internal.read.parse.Declaration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A declaration with its base found and its place among the expanded entities.
 *
 * @param position where it lies in its prefab, or in the scene's entities
 * @see Template
 */
record Placement(
    Declaration written,
    @Nullable Template base,
    List<Placement> children,
    boolean partial,
    int position,
    int size,
    long values) {}
