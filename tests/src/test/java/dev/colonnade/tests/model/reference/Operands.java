package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Recipe;
import java.util.Map;

/**
 * What a {@link Verb} acts on.
 *
 * @param other an edge's target, or the entity that a value mentions
 * @param n the number that stands for the value
 */
public record Operands(Entity entity, Entity other, int n) {
  public static final Operands NONE = new Operands(Entity.NONE, Entity.NONE, 0);

  Record value(Kind kind) {
    return kind.value(n, other);
  }

  Map<Kind, Record> members(Recipe recipe) {
    return recipe.members(n, other);
  }
}
