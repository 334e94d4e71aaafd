package dev.colonnade.json.internal.read.parse;

import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.json.internal.read.parse.Clause.Patch;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A scene as it is written.
 *
 * @param types those that it names
 * @param partial whether a problem that was reported may hide prefabs or entities
 */
public record Document(
    Map<String, Declaration> prefabs,
    List<Declaration> entities,
    List<Patch> singletons,
    PackedClauses clauses,
    Set<DynamicType> types,
    boolean partial) {}
