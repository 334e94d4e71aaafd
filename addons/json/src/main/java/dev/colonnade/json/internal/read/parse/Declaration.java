package dev.colonnade.json.internal.read.parse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entity or a prefab as it is written.
 *
 * @param base the prefab that it extends
 * @param clauses those in a prefab; the others are {@link Postponed}
 * @param partial whether a problem that was reported may hide a component, a child or its base
 */
public record Declaration(
    int at,
    @Nullable Name id,
    @Nullable Name base,
    List<Clause> clauses,
    List<Declaration> children,
    boolean partial) {}
