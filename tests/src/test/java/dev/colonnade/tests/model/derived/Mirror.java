package dev.colonnade.tests.model.derived;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.colonnade.Entity;
import dev.colonnade.Subscription;
import dev.colonnade.tests.model.access.Call;
import dev.colonnade.tests.model.access.Ear;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Probes;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Single;
import dev.colonnade.tests.model.access.Stored;
import dev.colonnade.tests.model.reference.ModelState;
import dev.colonnade.tests.model.reference.ModelWorld;
import dev.colonnade.tests.model.schema.ArenaWorld;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A copy of the values and of the queries' matches that real hooks alone keep up. It knows nothing
 * of the order of calls that the model predicts, so it tests that those rules are enough.
 */
public final class Mirror {
  private final ArenaWorld world;
  private final Probes probes;
  private final ModelWorld model;
  private final List<Subscription> subscriptions = new ArrayList<>();

  /** A singleton is listed under {@link Entity#NONE}. */
  private final Map<Stored, Map<Entity, Record>> values = new HashMap<>();

  private final Map<Selection, Set<Entity>> matches = new EnumMap<>(Selection.class);
  private long checkedRevision = -1;
  private String fault;

  public Mirror(ArenaWorld world, Probes probes, ModelWorld model) {
    this.world = world;
    this.probes = probes;
    this.model = model;
  }

  /** Starts afresh from the world as it is, whatever is pending there. */
  public void open() {
    close();
    rebuild();
    for (Ear ear : Ear.all()) {
      if (ear.sound() != Ear.Sound.EVENT && !(ear.subject() instanceof Link)) {
        model.beforeRegistering(ear);
        subscriptions.addAll(ear.subscribe(world, probes, (call, visit) -> hear(ear, call)));
      }
    }
  }

  public void close() {
    subscriptions.forEach(Subscription::close);
    subscriptions.clear();
    values.clear();
    matches.clear();
  }

  /** Compares the copy with the model, just after a sync point. */
  public void check() {
    assertNull(fault, "a call that does not follow from the earlier ones");
    if (subscriptions.isEmpty() || checkedRevision == model.revision()) {
      return;
    }
    checkedRevision = model.revision();
    ModelState state = model.state();
    assertEquals(read(state.living(), state::find, state::find), values, "the mirror's values");
    matches.forEach(
        (it, found) -> assertEquals(new HashSet<>(state.matching(it)), found, it::name));
  }

  private void rebuild() {
    values.putAll(
        read(
            probes.entities(Selection.ANYONE),
            (entity, kind) -> kind.find(world, entity),
            single -> single.get(world)));
    for (Selection selection : Selection.values()) {
      matches.put(selection, new HashSet<>(probes.entities(selection)));
    }
  }

  private static Map<Stored, Map<Entity, Record>> read(
      List<Entity> entities,
      BiFunction<Entity, Kind, Record> components,
      Function<Single, Record> singletons) {
    Map<Stored, Map<Entity, Record>> values = new HashMap<>();
    for (Kind kind : Kind.values()) {
      Map<Entity, Record> ofKind = new HashMap<>();
      entities.forEach(entity -> ofKind.computeIfAbsent(entity, it -> components.apply(it, kind)));
      values.put(kind, ofKind);
    }
    for (Single single : Single.values()) {
      values.put(single, new HashMap<>(Map.of(Entity.NONE, singletons.apply(single))));
    }
    return values;
  }

  private void hear(Ear ear, Call call) {
    // An exception from here could be hidden by a deliberate one.
    if (!follow(ear, call) && fault == null) {
      fault = ear + " " + call;
    }
  }

  /** Applies a call, and returns whether it starts from what the copy held. */
  private boolean follow(Ear ear, Call call) {
    if (ear.subject() instanceof Selection selection) {
      Set<Entity> found = matches.get(selection);
      return ear.sound() == Ear.Sound.ENTRY
          ? found.add(call.entity())
          : found.remove(call.entity());
    }
    if (ear.subject() instanceof Stored type) {
      // An overwriting add must be heard as a write too, so its own call is ignored.
      boolean overwrites =
          ear.sound() == Ear.Sound.STRUCTURE && call.before() != null && call.after() != null;
      Map<Entity, Record> held = values.get(type);
      return overwrites
          || Objects.equals(
              call.before(),
              call.after() == null
                  ? held.remove(call.entity())
                  : held.put(call.entity(), call.after()));
    }
    rebuild();
    return true;
  }
}
