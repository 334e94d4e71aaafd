package dev.colonnade.tests.model.schema;

import dev.colonnade.Relation;

/** With the built-in hierarchy, every mix of exclusive and cascading. */
public final class Relations {
  private Relations() {}

  @Relation(cascade = true)
  public record DependsOn() {}

  @Relation
  public record Likes(int amount, String reason) {}

  @Relation(exclusive = true)
  public record Targeting(int threat) {}
}
