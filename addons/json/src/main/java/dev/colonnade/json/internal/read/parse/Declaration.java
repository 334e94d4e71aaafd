package dev.colonnade.json.internal.read.parse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entity or a prefab as it is written.
 *
 * @param base the prefab that it extends
 * @param firstCell where its clauses begin among the {@link PackedClauses}
 * @param values what its own clauses count for against {@code Limits.VALUES}
 * @param partial whether a problem that was reported may hide a component, a child or its base
 */
public record Declaration(
    int at,
    @Nullable Name id,
    @Nullable Name base,
    int firstCell,
    int endCell,
    long values,
    List<Declaration> children,
    boolean partial) {}
