package dev.colonnade.dynamic;

import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.dynamic.DynamicType.Kind;
import dev.colonnade.internal.persist.Prefab;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Tree;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.template.Assembly;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.LongIntMap;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.Spi;
import java.util.HashMap;
import java.util.Map;

/**
 * Builds a prefab without touching a world, on one thread at a time. Each value is checked as by
 * {@link DynamicValue#toRecord}, and a call that throws changes nothing.
 */
public final class PrefabBuilder {
  // The version of its stand-ins: negative, as no real handle's is, and unlike another builder's.
  private final int version = System.identityHashCode(this) | Integer.MIN_VALUE;

  private final Catalog catalog;
  private final Assembly assembly;
  private final ValueQueues values;
  private final IntList parents = new IntList();
  private final Map<Integer, LongIntMap> endsByRelation = new HashMap<>();

  PrefabBuilder(Catalog catalog) {
    this.catalog = catalog;
    assembly = new Assembly(catalog);
    values = new ValueQueues(catalog);
  }

  /**
   * Adds an entity with no components, after those so far.
   *
   * @return a stand-in for its handle, for this builder's methods and for entity fields. Its {@link
   *     Entity#index()} counts from 0.
   */
  public Entity spawn() {
    parents.add(-1);
    return new Entity((parents.size() - 1L) << 32 | (version & 0xFFFF_FFFFL));
  }

  /**
   * Adds or overwrites a component.
   *
   * @param entity from {@link #spawn}
   * @param component its value, in which a real handle counts as captured from this builder's world
   */
  public void add(Entity entity, DynamicValue component) {
    int number = numberOf(entity);
    int type = idOf(DynamicType.layoutOf(DynamicValue.given(component).type(), Kind.COMPONENT));
    ValueQueue queue = values.slot(type);
    component.store(queue, queue.row());
    assembly.add(number, type, queue, queue.commit());
  }

  /**
   * Enables or disables a component, which starts enabled.
   *
   * @param entity from {@link #spawn}
   * @param component an enableable component that has been added to it
   * @param enabled the new state
   */
  public void setEnabled(Entity entity, DynamicType component, boolean enabled) {
    int number = numberOf(entity);
    int type = idOf(DynamicType.enableableLayoutOf(component));
    if (!assembly.has(number, type)) {
      throw new IllegalArgumentException(
          "Entity " + number + " of the prefab has no " + component + ". Add one first.");
    }
    assembly.setEnabled(number, type, enabled);
  }

  /**
   * Adds an edge, after its source's and its target's others.
   *
   * @param source from {@link #spawn}
   * @param target from {@link #spawn}
   * @param payload a value of the relation
   * @throws IllegalArgumentException if there is such an edge, or the relation is exclusive and the
   *     source has another
   */
  public void addEdge(Entity source, Entity target, DynamicValue payload) {
    int from = numberOf(source);
    int to = numberOf(target);
    DynamicType relation = DynamicValue.given(payload).type();
    int type = idOf(DynamicType.layoutOf(relation, Kind.RELATION));
    LongIntMap ends = endsByRelation.computeIfAbsent(type, unused -> new LongIntMap());
    boolean exclusive = relation.isExclusive();
    if (exclusive ? assembly.has(from, type) : ends.get(Handles.of(from, to)) != 0) {
      throw new IllegalArgumentException(
          String.format(
              "Entity %s of the prefab already has a %s edge%s. Add it once.",
              from, relation, exclusive ? ", and the relation is exclusive" : " to entity " + to));
    }
    ValueQueue queue = values.slot(type);
    payload.store(queue, queue.row());
    assembly.link(from, to, type, queue, queue.commit());
    if (!exclusive) {
      ends.put(Handles.of(from, to), 1);
    } else if (type == Catalog.CHILD_OF) {
      parents.array()[from] = to;
    }
  }

  /**
   * {@return a prefab of the entities so far, which later calls do not change}
   *
   * @throws IllegalArgumentException if an entity is its own ancestor, or a field holds the
   *     stand-in of another builder
   */
  public EntityPrefab build() {
    int inCycle = Tree.findCycle(parents.toArray());
    if (inCycle >= 0) {
      throw new IllegalArgumentException(
          "Entity "
              + inCycle
              + " of the prefab is its own ancestor. Leave out an edge of the parent cycle.");
    }
    return new Prefab(assembly.build(parents.size(), this::findInField, column -> {}));
  }

  private int numberOf(Entity entity) {
    int number = find(Spi.bits(entity, "entity"));
    if (number < 0) {
      throw new IllegalArgumentException(
          entity + " is no entity of this builder. Pass a handle that its spawn() gave.");
    }
    return number;
  }

  private int findInField(long handle) {
    return Handles.version(handle) < 0 ? numberOf(new Entity(handle)) : -1;
  }

  private int find(long handle) {
    boolean isOwn = Handles.version(handle) == version && handle >>> 32 < parents.size();
    return isOwn ? Handles.index(handle) : -1;
  }

  private int idOf(Layout<?> layout) {
    return catalog.idOf(layout, "The prefab");
  }
}
