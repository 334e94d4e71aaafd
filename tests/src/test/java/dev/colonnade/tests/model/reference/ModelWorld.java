package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Call;
import dev.colonnade.tests.model.access.Ear;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Row;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Signal;
import dev.colonnade.tests.model.access.Single;
import dev.colonnade.tests.model.access.Stored;
import dev.colonnade.tests.model.access.Topic;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The changes to a {@link ModelState}. Each takes effect at once and announces the hook calls that
 * it is due. There are no tables, rows or pending shapes, so nothing here mirrors the runtime.
 */
public final class ModelWorld {
  private final Announcer announcer = new Announcer();
  private final WriteLog writes = new WriteLog(this::state, announcer);
  private ModelState state = new ModelState(new HandleLog());
  private long revision;

  public ModelState state() {
    return state;
  }

  public Announcer announcer() {
    return announcer;
  }

  /** A number that goes up with each change or write. */
  public long revision() {
    return revision;
  }

  public void listen(Ear ear) {
    beforeRegistering(ear);
    announcer.open(ear);
  }

  /** Reports the writes that a new hook must not hear to those that are there already. */
  public void beforeRegistering(Ear ear) {
    if (ear.sound() == Ear.Sound.WRITE) {
      writes.report((Stored) ear.subject(), Cause.REGISTRATION);
    }
  }

  /** Reports all remaining writes, as the last thing before a round of hooks. */
  public void reportWrites() {
    writes.reportAll(Cause.END_OF_ROUND);
  }

  public void restore(ModelState saved) {
    state = saved.copy();
    revision++;
  }

  /** Replaces an empty state, announcing the gain of all that arrives. */
  public void load(ModelState saved) {
    for (Single single : Single.values()) {
      writes.overwrote(single, Entity.NONE, state.find(single));
    }
    restore(saved);
    state.living().forEach(entity -> announceArrival(entity, Cause.LOAD));
    writes.reportAll(Cause.LOAD);
  }

  /** Adds a saved state's entities under new handles, which are in the order of the old ones. */
  public void merge(ModelState saved, List<Entity> handles) {
    handles.forEach(state.handles()::issued);
    admit(ModelPrefab.capture(saved, saved.living()).saved().instance(handles), Cause.MERGE);
  }

  public void clear() {
    destroy(state.living());
  }

  /** Writes a value, if the entity is alive and has the component. */
  public void set(Entity entity, Kind kind, Record value) {
    if (state.find(entity, kind) != null) {
      writes.overwrote(kind, entity, at(entity).values.put(kind, value));
      revision++;
    }
  }

  public void set(Single single, Record value) {
    writes.overwrote(single, Entity.NONE, state.singletons.put(single, value));
    revision++;
  }

  /** Adds entities whose edges are all among themselves. */
  void admit(Map<Entity, ModelEntity> arrivals, Cause cause) {
    arrivals.forEach(state::add);
    arrivals.keySet().stream().sorted().forEach(entity -> announceArrival(entity, cause));
    revision++;
  }

  void emit(Signal signal, Record value) {
    announcer.announce(Ear.Sound.EVENT, signal, new Call(Entity.NONE, null, value), Cause.EMIT);
  }

  void spawn(Entity entity, Map<Kind, Record> members) {
    change(
        entity,
        Cause.SPAWN,
        () -> {
          state.add(entity, new ModelEntity());
          members.forEach((kind, value) -> put(entity, kind, value));
        });
  }

  void add(Entity entity, Map<Kind, Record> members) {
    change(entity, Cause.ADD, () -> members.forEach((kind, value) -> put(entity, kind, value)));
  }

  void add(Entity entity, Kind kind, Record value) {
    add(entity, Map.of(kind, value));
  }

  void remove(Entity entity, Kind kind) {
    if (state.find(entity, kind) != null) {
      change(entity, Cause.REMOVE, () -> drop(entity, kind));
    }
  }

  void setEnabled(Entity entity, Kind kind, boolean enabled) {
    if (enabled != state.isEnabled(entity, kind)) {
      Set<Kind> disabled = at(entity).disabled;
      change(
          entity, Cause.SWITCH, enabled ? () -> disabled.remove(kind) : () -> disabled.add(kind));
    }
  }

  void link(Entity source, Entity target, Link link, Record value) {
    boolean exists = state.targets(source, link).containsKey(target);
    change(
        source,
        Cause.EDGE,
        () -> {
          if (link.isExclusive() && !exists) {
            cutTargets(source, link);
          }
          Record old = at(source).targets(link).put(target, value);
          at(target).sources(link).add(source);
          boolean sameParent = link == Link.CHILD_OF && exists;
          if (!sameParent) {
            announce(link, new Call(source, target, old, value), Cause.EDGE);
          }
        });
  }

  void unlink(Entity source, Entity target, Link link) {
    if (state.targets(source, link).containsKey(target)) {
      change(source, Cause.EDGE, () -> cut(source, target, link));
    }
  }

  void unlinkTargets(Entity source, Link link) {
    List.copyOf(state.targets(source, link).keySet()).forEach(it -> unlink(source, it, link));
  }

  /** Destroys those of some entities that are alive, as one call. */
  void destroy(List<Entity> entities) {
    new Destruction(this, entities).run();
  }

  void reportWrites(Entity entity, Cause cause) {
    writes.report(entity, cause);
  }

  /** Takes one entity and its edges out of the state, and announces only those removals. */
  void erase(Entity entity) {
    List.copyOf(at(entity).values.keySet()).forEach(kind -> drop(entity, kind));
    for (Link link : Link.values()) {
      cutTargets(entity, link);
      state.sources(entity, link).forEach(source -> cut(source, entity, link));
    }
    state.remove(entity);
    revision++;
  }

  /** Makes one change, which is reported as writes, exits, the edit's own calls and entries. */
  private void change(Entity entity, Cause cause, Runnable edit) {
    writes.report(entity, cause);
    Map<Selection, Row> before = announcer.rows(state, entity);
    List<Announcer.Due> own = announcer.withhold(edit);
    Map<Selection, Row> after = announcer.rows(state, entity);
    announcer.exits(before, after, cause);
    announcer.release(own);
    announcer.entries(before, after, cause);
    revision++;
  }

  private void announceArrival(Entity entity, Cause cause) {
    at(entity)
        .values
        .forEach((kind, value) -> announce(kind, new Call(entity, null, value), cause));
    for (Link link : Link.values()) {
      state
          .targets(entity, link)
          .forEach((target, value) -> announce(link, new Call(entity, target, null, value), cause));
    }
    announcer.entries(Map.of(), announcer.rows(state, entity), cause);
  }

  private void put(Entity entity, Kind kind, Record value) {
    Record old = at(entity).values.put(kind, value);
    if (old != null) {
      writes.overwrote(kind, entity, old);
    }
    announce(kind, new Call(entity, old, value), Cause.ADD);
  }

  private void drop(Entity entity, Kind kind) {
    at(entity).disabled.remove(kind);
    announce(kind, new Call(entity, at(entity).values.remove(kind), null), Cause.REMOVE);
  }

  private void cut(Entity source, Entity target, Link link) {
    at(target).sources(link).remove(source);
    announce(
        link, new Call(source, target, at(source).targets(link).remove(target), null), Cause.EDGE);
  }

  private void cutTargets(Entity source, Link link) {
    List.copyOf(state.targets(source, link).keySet()).forEach(target -> cut(source, target, link));
  }

  private void announce(Topic topic, Call call, Cause cause) {
    announcer.announce(Ear.Sound.STRUCTURE, topic, call, cause);
  }

  private ModelEntity at(Entity entity) {
    return state.get(entity);
  }
}
