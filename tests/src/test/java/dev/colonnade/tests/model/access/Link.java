package dev.colonnade.tests.model.access;

import dev.colonnade.ChildOf;
import dev.colonnade.EdgeHook;
import dev.colonnade.EdgeReplaceHook;
import dev.colonnade.Entity;
import dev.colonnade.Subscription;
import dev.colonnade.tests.model.schema.ArenaChanges;
import dev.colonnade.tests.model.schema.ArenaWorld;
import dev.colonnade.tests.model.schema.Relations.DependsOn;
import dev.colonnade.tests.model.schema.Relations.Likes;
import dev.colonnade.tests.model.schema.Relations.Targeting;
import java.util.List;
import java.util.function.Consumer;

/** The relations, in hook order, each with its generated methods behind one signature. */
public enum Link implements Topic {
  CHILD_OF,
  DEPENDS_ON,
  LIKES,
  TARGETING;

  public boolean isExclusive() {
    return this == CHILD_OF || this == TARGETING;
  }

  public boolean cascades() {
    return this == CHILD_OF || this == DEPENDS_ON;
  }

  /** The payload that a number stands for. */
  public Record value(int n) {
    return switch (this) {
      case CHILD_OF -> new ChildOf();
      case DEPENDS_ON -> new DependsOn();
      case LIKES -> new Likes(n, "reason " + n);
      case TARGETING -> new Targeting(n);
    };
  }

  public void add(ArenaChanges to, Entity source, Entity target, int n) {
    switch (this) {
      case CHILD_OF -> to.attach(source, target);
      case DEPENDS_ON -> to.addDependsOn(source, target);
      case LIKES -> to.add(source, target, (Likes) value(n));
      case TARGETING -> to.addTargeting(source, target, n);
    }
  }

  /** Removes an edge. A child is detached whatever the target. */
  public void remove(ArenaChanges from, Entity source, Entity target) {
    switch (this) {
      case CHILD_OF -> from.detach(source);
      case DEPENDS_ON -> from.removeDependsOn(source, target);
      case LIKES -> from.removeLikes(source, target);
      case TARGETING -> from.removeTargeting(source, target);
    }
  }

  public void set(ArenaWorld world, Entity source, Entity target, int n) {
    switch (this) {
      case LIKES -> world.setLikes(source, target, (Likes) value(n));
      case TARGETING -> world.setTargeting(source, target, n);
      default -> throw new UnsupportedOperationException(this + " has no payload");
    }
  }

  /** The edge's payload, or null if there is no such edge. */
  public Record find(ArenaWorld world, Entity source, Entity target) {
    return switch (this) {
      case CHILD_OF -> world.parentOf(source).equals(target) ? new ChildOf() : null;
      case DEPENDS_ON -> world.hasDependsOn(source, target) ? new DependsOn() : null;
      case LIKES -> world.hasLikes(source, target) ? world.getLikes(source, target) : null;
      case TARGETING ->
          world.hasTargeting(source, target) ? world.getTargeting(source, target) : null;
    };
  }

  public List<Entity> targets(ArenaWorld world, Entity source) {
    return switch (this) {
      case CHILD_OF -> Lists.unlessNone(world.parentOf(source));
      case DEPENDS_ON -> Lists.of(world.dependsOnTargets(source));
      case LIKES -> Lists.of(world.likesTargets(source));
      case TARGETING -> Lists.of(world.targetingTargets(source));
    };
  }

  public List<Entity> sources(ArenaWorld world, Entity target) {
    return Lists.of(
        switch (this) {
          case CHILD_OF -> world.childrenOf(target);
          case DEPENDS_ON -> world.dependsOnSources(target);
          case LIKES -> world.likesSources(target);
          case TARGETING -> world.targetingSources(target);
        });
  }

  @Override
  public List<Subscription> subscribe(ArenaWorld world, Consumer<Call> listener) {
    return switch (this) {
      case CHILD_OF -> List.of(world.onAttach(added(listener)), world.onDetach(removed(listener)));
      case DEPENDS_ON ->
          List.of(
              world.onAddDependsOn(added(listener)),
              world.onReplaceDependsOn(replaced(listener)),
              world.onRemoveDependsOn(removed(listener)));
      case LIKES ->
          List.of(
              world.onAddLikes(added(listener)),
              world.onReplaceLikes(replaced(listener)),
              world.onRemoveLikes(removed(listener)));
      case TARGETING ->
          List.of(
              world.onAddTargeting(added(listener)),
              world.onReplaceTargeting(replaced(listener)),
              world.onRemoveTargeting(removed(listener)));
    };
  }

  private static <T extends Record> EdgeHook<T> added(Consumer<Call> listener) {
    return (from, to, value) -> listener.accept(new Call(from, to, null, value));
  }

  private static <T extends Record> EdgeReplaceHook<T> replaced(Consumer<Call> listener) {
    return (from, to, old, value) -> listener.accept(new Call(from, to, old, value));
  }

  private static <T extends Record> EdgeHook<T> removed(Consumer<Call> listener) {
    return (from, to, old) -> listener.accept(new Call(from, to, old, null));
  }
}
