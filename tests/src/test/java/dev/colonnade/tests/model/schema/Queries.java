package dev.colonnade.tests.model.schema;

import dev.colonnade.ChildOf;
import dev.colonnade.ChildOfView;
import dev.colonnade.Entity;
import dev.colonnade.HandleView;
import dev.colonnade.Maybe;
import dev.colonnade.Query;
import dev.colonnade.tests.model.schema.Components.Frozen;
import dev.colonnade.tests.model.schema.Components.Health;
import dev.colonnade.tests.model.schema.Components.Label;
import dev.colonnade.tests.model.schema.Components.Position;
import dev.colonnade.tests.model.schema.Components.Skin;
import dev.colonnade.tests.model.schema.Components.Stunned;
import dev.colonnade.tests.model.schema.Components.Team;
import dev.colonnade.tests.model.schema.Relations.Likes;
import dev.colonnade.tests.model.schema.Relations.Targeting;

/** Queries that between them use every kind of term and filter. */
public final class Queries {
  private Queries() {}

  @Query
  public interface Anyone {
    Entity entity();

    @Maybe
    HealthRef health();

    @Maybe
    ShieldView shield();

    @Maybe
    Skin skin();

    @Maybe
    ChildOfView parent();
  }

  @Query(without = Frozen.class)
  public interface Mover {
    Entity entity();

    PositionRef position();

    Health health();
  }

  @Query(without = Stunned.class)
  public interface Guard {
    HandleView self();

    ShieldRef shield();

    Team team();
  }

  @Query(
      anyOf = {Label.class, Stunned.class, Likes.class},
      without = ChildOf.class)
  public interface Marked {
    Entity entity();

    @Maybe
    LabelRef label();
  }

  @Query(with = Position.class)
  public interface Hunter {
    Entity entity();

    HealthRef health();

    TargetingView targeting();
  }

  /**
   * An entity can enter this by the death of another, or pass through it if edges go one by one.
   */
  @Query(
      anyOf = {Health.class, Targeting.class},
      without = Likes.class)
  public interface Loner {
    Entity entity();

    @Maybe
    AccountRef account();

    @Maybe
    Team team();

    @Maybe
    TargetingView targeting();
  }
}
