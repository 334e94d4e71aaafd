package dev.colonnade.tests.model.access;

import dev.colonnade.ChildOf;
import dev.colonnade.ChildOfView;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.Maybe;
import dev.colonnade.Run;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.model.schema.AccountRef;
import dev.colonnade.tests.model.schema.ArenaCommands;
import dev.colonnade.tests.model.schema.ArenaWorld;
import dev.colonnade.tests.model.schema.ClimateRef;
import dev.colonnade.tests.model.schema.Components.Frozen;
import dev.colonnade.tests.model.schema.Components.Health;
import dev.colonnade.tests.model.schema.Components.Label;
import dev.colonnade.tests.model.schema.Components.Position;
import dev.colonnade.tests.model.schema.Components.Skin;
import dev.colonnade.tests.model.schema.Components.Stunned;
import dev.colonnade.tests.model.schema.Components.Team;
import dev.colonnade.tests.model.schema.HealthRef;
import dev.colonnade.tests.model.schema.LabelRef;
import dev.colonnade.tests.model.schema.PositionRef;
import dev.colonnade.tests.model.schema.Relations.Likes;
import dev.colonnade.tests.model.schema.Relations.Targeting;
import dev.colonnade.tests.model.schema.ShieldRef;
import dev.colonnade.tests.model.schema.ShieldView;
import dev.colonnade.tests.model.schema.TargetingView;
import java.util.function.BiConsumer;

/**
 * A system for each query, which hands its rows to a callback. Those that take the world do so
 * because the callback changes it.
 */
public final class Visitors {
  private final BiConsumer<Visit, ArenaCommands> visitor;

  public Visitors(BiConsumer<Visit, ArenaCommands> visitor) {
    this.visitor = visitor;
  }

  public SystemTask serial(Selection selection) {
    return switch (selection) {
      case ANYONE -> VisitorsSystems.anyone(this);
      case MOVERS -> VisitorsSystems.movers(this);
      case GUARDS -> VisitorsSystems.guards(this);
      case MARKED -> VisitorsSystems.marked(this);
      case HUNTERS -> VisitorsSystems.hunters(this);
      case LONERS -> VisitorsSystems.loners(this);
    };
  }

  public SystemTask parallelMovers() {
    return VisitorsSystems.moversInParallel(this);
  }

  /** A parallel system that raises the climate's warmth by one. */
  public static SystemTask warming() {
    return VisitorsSystems.warm();
  }

  /** A system that runs a callback at its place in a schedule. */
  public static SystemTask marker(Runnable callback) {
    return VisitorsSystems.once(new Visitors((none, commands) -> callback.run()));
  }

  @Run
  void once(ArenaCommands commands) {
    visitor.accept(null, commands);
  }

  @Run(parallel = true)
  static void warm(ClimateRef climate) {
    climate.warmth(climate.warmth() + 1);
  }

  @ForEach
  void anyone(
      Entity entity,
      @Maybe HealthRef health,
      @Maybe ShieldView shield,
      @Maybe Skin skin,
      @Maybe ChildOfView parent,
      ArenaCommands commands,
      ArenaWorld world) {
    visitor.accept(Visit.anyone(entity, health, shield, skin, parent), commands);
  }

  @ForEach(without = Frozen.class)
  void movers(
      Entity entity,
      PositionRef position,
      Health health,
      ArenaCommands commands,
      ArenaWorld world) {
    visitor.accept(Visit.mover(entity, position, health), commands);
  }

  @ForEach(without = Frozen.class, parallel = true)
  void moversInParallel(
      HandleView self, PositionRef position, Health health, ArenaCommands commands) {
    visitor.accept(Visit.mover(self.get(), position, health), commands);
  }

  @ForEach(without = Stunned.class)
  void guards(
      HandleView self, ShieldRef shield, Team team, ArenaCommands commands, ArenaWorld world) {
    visitor.accept(Visit.guard(self.get(), shield, team), commands);
  }

  @ForEach(
      anyOf = {Label.class, Stunned.class, Likes.class},
      without = ChildOf.class)
  void marked(Entity entity, @Maybe LabelRef label, ArenaCommands commands, ArenaWorld world) {
    visitor.accept(Visit.marked(entity, label), commands);
  }

  @ForEach(with = Position.class)
  void hunters(
      Entity entity,
      HealthRef health,
      TargetingView targeting,
      ArenaCommands commands,
      ArenaWorld world) {
    visitor.accept(Visit.hunter(entity, health, targeting), commands);
  }

  @ForEach(
      anyOf = {Health.class, Targeting.class},
      without = Likes.class)
  void loners(
      Entity entity,
      @Maybe AccountRef account,
      @Maybe Team team,
      @Maybe TargetingView targeting,
      ArenaCommands commands,
      ArenaWorld world) {
    visitor.accept(Visit.loner(entity, account, team, targeting), commands);
  }
}
