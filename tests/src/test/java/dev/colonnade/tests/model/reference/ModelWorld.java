package dev.colonnade.tests.model.reference;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Event;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;

/**
 * The changes to a {@link ModelState}. Each takes effect at once and announces the hook calls that
 * it is due. There are no tables, rows or pending shapes, so nothing here mirrors the runtime.
 */
public final class ModelWorld {
  private final Consumer<Event> events;
  private ModelState state = new ModelState(new HandleLog());

  public ModelWorld(Consumer<Event> events) {
    this.events = events;
  }

  public ModelState state() {
    return state;
  }

  public void restore(ModelState saved) {
    state = saved.copy();
  }

  /** Replaces an empty state, announcing the gain of all that arrives. */
  public void load(ModelState saved) {
    restore(saved);
    for (Entity entity : state.living()) {
      at(entity)
          .values
          .forEach((kind, value) -> events.accept(new Event(kind, entity, null, value)));
      for (Link link : Link.values()) {
        at(entity)
            .findTargets(link)
            .forEach(
                (target, value) -> events.accept(new Event(link, entity, target, null, value)));
      }
    }
  }

  /** Adds a saved state's entities under new handles, which are in the order of the old ones. */
  public void merge(ModelState saved, List<Entity> handles) {
    assertEquals(saved.size(), handles.size(), "entities merged");
    Map<Entity, Entity> renamed = new HashMap<>();
    for (int i = 0; i < handles.size(); i++) {
      state.handles().issued(handles.get(i));
      renamed.put(saved.living().get(i), handles.get(i));
    }
    renamed.forEach(
        (old, entity) ->
            state.add(entity, saved.get(old).copy(it -> renamed.getOrDefault(it, Entity.NONE))));
  }

  public void clear() {
    state.living().forEach(this::destroy);
  }

  void spawn(Entity entity, Map<Kind, Record> members) {
    state.add(entity, new ModelEntity());
    add(entity, members);
  }

  void add(Entity entity, Map<Kind, Record> members) {
    members.forEach((kind, value) -> add(entity, kind, value));
  }

  void add(Entity entity, Kind kind, Record value) {
    events.accept(new Event(kind, entity, at(entity).values.put(kind, value), value));
  }

  /** Writes a value, if the entity is alive and has the component. */
  public void set(Entity entity, Kind kind, Record value) {
    if (state.isAlive(entity)) {
      at(entity).values.replace(kind, value);
    }
  }

  void remove(Entity entity, Kind kind) {
    Record old = at(entity).values.remove(kind);
    at(entity).disabled.remove(kind);
    if (old != null) {
      events.accept(new Event(kind, entity, old, null));
    }
  }

  void setEnabled(Entity entity, Kind kind, boolean enabled) {
    if (enabled) {
      at(entity).disabled.remove(kind);
    } else {
      at(entity).disabled.add(kind);
    }
  }

  void link(Entity source, Entity target, Link link, Record value) {
    if (link.isExclusive() && !at(source).targets(link).containsKey(target)) {
      unlinkTargets(source, link);
    }
    Record old = at(source).targets(link).put(target, value);
    at(target).sources(link).add(source);
    boolean sameParent = link == Link.CHILD_OF && old != null;
    if (!sameParent) {
      events.accept(new Event(link, source, target, old, value));
    }
  }

  void unlink(Entity source, Entity target, Link link) {
    Record old = at(source).targets(link).remove(target);
    if (old != null) {
      at(target).sources(link).remove(source);
      events.accept(new Event(link, source, target, old, null));
    }
  }

  void unlinkTargets(Entity source, Link link) {
    List.copyOf(at(source).findTargets(link).keySet())
        .forEach(target -> unlink(source, target, link));
  }

  void destroy(Entity first) {
    Queue<Entity> doomed = new ArrayDeque<>(List.of(first));
    while (!doomed.isEmpty()) {
      Entity entity = doomed.remove();
      if (state.isAlive(entity)) {
        doomed.addAll(destroyAlone(entity));
      }
    }
  }

  /** Destroys one entity, and returns those that it takes with it. */
  private List<Entity> destroyAlone(Entity entity) {
    List.copyOf(at(entity).values.keySet()).forEach(kind -> remove(entity, kind));
    List<Entity> dependants = new ArrayList<>();
    for (Link link : Link.values()) {
      unlinkTargets(entity, link);
      for (Entity source : state.sources(entity, link)) {
        unlink(source, entity, link);
        if (link.cascades()) {
          dependants.add(source);
        }
      }
    }
    state.remove(entity);
    return dependants;
  }

  private ModelEntity at(Entity entity) {
    return state.get(entity);
  }
}
