package dev.colonnade.dynamic;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.Subscription;
import dev.colonnade.World;
import dev.colonnade.dynamic.DynamicType.Kind;
import dev.colonnade.internal.persist.CopiedValues;
import dev.colonnade.internal.persist.WorldImage;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.FieldArrays;
import dev.colonnade.internal.world.CheckedChanges;
import dev.colonnade.internal.world.CheckedReads;
import dev.colonnade.spi.Access;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.QuerySpec;
import dev.colonnade.spi.Slot;
import dev.colonnade.spi.Spi;
import dev.colonnade.spi.base.AbstractWorld;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A world, seen through types that are known only at run time. No method here is a sync point.
 *
 * <p>Each read and change follows the rules of its generated counterpart, and belongs on the
 * world's thread. A write runs the record's constructor; if that throws, the write throws {@link
 * IllegalArgumentException} and changes nothing. Any thread may call {@link #of}, {@link
 * #schemaName}, {@link #types}, {@link #type} and {@link #newPrefab}.
 */
public final class DynamicWorld {
  private final World world;
  private final WorldData data;
  private final CheckedChanges changes;
  private final CheckedReads reads;
  private final FieldBits fieldBits;
  private final List<DynamicType> types;
  private final @Nullable DynamicType[] byId;
  private final Map<String, DynamicType> byName = new HashMap<>();

  private DynamicWorld(World world, CheckedChanges changes) {
    this.world = world;
    this.changes = changes;
    data = changes.syncPoints.data;
    reads = new CheckedReads(changes.syncPoints.changes);
    fieldBits = new FieldBits(data, reads);
    byId = new DynamicType[data.catalog.typeCount()];
    List<DynamicType> all = new ArrayList<>();
    for (int id = 0; id < byId.length; id++) {
      if (!data.catalog.is(id, Layout.EVENT)) {
        DynamicType type = new DynamicType(data.catalog.layout(id));
        byId[id] = type;
        all.add(type);
        byName.put(type.name(), type);
        type.layout.formerNames().forEach(former -> byName.putIfAbsent(former, type));
      }
    }
    types = Collections.unmodifiableList(sortedByName(all));
  }

  /**
   * {@return the door to a world} This describes the whole schema, so keep the result.
   *
   * @param world a world from a generated {@code create()}
   */
  public static DynamicWorld of(World world) {
    if (Objects.requireNonNull(world, "The world is null.") instanceof AbstractWorld<?> known) {
      return new DynamicWorld(world, (CheckedChanges) known.sink());
    }
    throw new IllegalArgumentException(
        "This world was not generated from a @Schema. Use one made by a generated create().");
  }

  /** {@return the schema's name, as {@link World#describe()} shows it} */
  public String schemaName() {
    return data.catalog.name;
  }

  /** {@return the components, singletons and relations, {@code ChildOf} among them, by name} */
  public List<DynamicType> types() {
    return types;
  }

  /**
   * {@return one of the {@link #types}, or null if there is none}
   *
   * @param name its stable name, or a former one
   */
  public @Nullable DynamicType type(String name) {
    return byName.get(Objects.requireNonNull(name, "The type's name is null."));
  }

  /**
   * {@return an entity's components, and the relations in which it is a source, by name}
   *
   * @param entity a living entity
   */
  public List<DynamicType> typesOf(Entity entity) {
    List<DynamicType> found = new ArrayList<>();
    for (int id : data.entities.shape(reads.alive(entity, "list the types")).archetype.types) {
      found.add(Objects.requireNonNull(byId[id]));
    }
    return sortedByName(found);
  }

  /**
   * {@return whether an entity is alive and has a component, enabled or not}
   *
   * @param entity any handle
   * @param component a component
   */
  public boolean has(Entity entity, DynamicType component) {
    return reads.has(Spi.bits(entity, "entity"), idOf(component, Kind.COMPONENT));
  }

  /**
   * {@return a copy of a component as it is stored}
   *
   * @param entity a living entity that has the component
   * @param component a component
   */
  public DynamicValue get(Entity entity, DynamicType component) {
    int id = idOf(component, Kind.COMPONENT);
    long bits = holder(entity, id);
    return DynamicValue.read(
        component, data.entities.findColumn(bits, id), data.entities.row(bits, id));
  }

  /**
   * {@return one field of a component, without copying the others}
   *
   * @param entity a living entity that has the component
   * @param field a field of a component
   */
  public @Nullable Object get(Entity entity, DynamicField field) {
    int id = idOf(DynamicField.given(field).type(), Kind.COMPONENT);
    long bits = holder(entity, id);
    Object array = data.entities.column(bits, id).array(field.index);
    return field.valueOf(FieldArrays.get(field.kind(), array, data.entities.row(bits, id)));
  }

  /**
   * {@return a copy of a component as it was in a checkpoint, or null if the entity was dead or
   * lacked it}
   *
   * @param checkpoint a checkpoint of this world
   * @param entity any handle
   * @param component a component
   */
  public @Nullable DynamicValue get(Checkpoint checkpoint, Entity entity, DynamicType component) {
    CopiedValues.Address at =
        valuesOf(checkpoint).find(Spi.bits(entity, "entity"), idOf(component, Kind.COMPONENT));
    return at == null ? null : DynamicValue.read(component, at.column(), at.row());
  }

  /**
   * Reads one field of many entities, without boxing. An integer or a {@code char} gives its value,
   * a {@code boolean} 0 or 1, an enum its ordinal, an entity its {@link Entity#bits}, and a {@code
   * float} or {@code double} its {@link Double#doubleToLongBits}.
   *
   * @param entities living entities that have the component; walk order is the quickest
   * @param field a field of a component, which holds no {@code String} or other reference
   * @param into gets a value for each entity, from its start; if this throws, they mean nothing
   */
  public void getBits(EntityList entities, DynamicField field, long[] into) {
    fieldBits.read(entities, idOf(DynamicField.given(field).type(), Kind.COMPONENT), field, into);
  }

  /**
   * Writes a component, as its {@code set} would; or as its {@code add} would, if it is shared.
   *
   * @param entity a living entity that has the component
   * @param component its value
   */
  public void set(Entity entity, DynamicValue component) {
    DynamicType type = DynamicValue.given(component).type();
    holder(entity, idOf(type, Kind.COMPONENT));
    write(entity, type.layout, component.construct(), type.layout.isShared());
  }

  /**
   * Is {@link #set(Entity, DynamicValue)} for one field, which leaves the others as they are.
   *
   * @param entity a living entity that has the component
   * @param field a field of a component
   * @param value as for {@link DynamicValue#with}
   */
  public void set(Entity entity, DynamicField field, @Nullable Object value) {
    set(entity, get(entity, DynamicField.given(field).type()).with(field, value));
  }

  /**
   * Adds or overwrites a component.
   *
   * @param entity a living entity
   * @param component its value
   */
  public void add(Entity entity, DynamicValue component) {
    Layout<?> layout = DynamicType.layoutOf(DynamicValue.given(component).type(), Kind.COMPONENT);
    write(entity, layout, component.construct(), true);
  }

  /**
   * Removes a component, if the entity has it.
   *
   * @param entity a living entity
   * @param component a component
   */
  public void remove(Entity entity, DynamicType component) {
    world.remove(entity, DynamicType.layoutOf(component, Kind.COMPONENT));
  }

  /**
   * {@return whether a component is enabled, as one without an enable bit always is}
   *
   * @param entity a living entity that has the component
   * @param component a component
   */
  public boolean isEnabled(Entity entity, DynamicType component) {
    int id = idOf(component, Kind.COMPONENT);
    return data.entities.shows(holder(entity, id), id);
  }

  /**
   * Enables or disables a component.
   *
   * @param entity a living entity that has the component
   * @param component an enableable component
   * @param enabled the new state
   */
  public void setEnabled(Entity entity, DynamicType component, boolean enabled) {
    int id = idOf(DynamicType.enableableLayoutOf(component));
    changes.setEnabled(Spi.bits(entity, "entity"), id, enabled);
  }

  /**
   * {@return a copy of a singleton as it is stored}
   *
   * @param singleton a singleton
   */
  public DynamicValue getSingleton(DynamicType singleton) {
    data.requireSound();
    return DynamicValue.read(singleton, data.singletons.column(idOf(singleton, Kind.SINGLETON)), 0);
  }

  /**
   * {@return a copy of a singleton as it was in a checkpoint}
   *
   * @param checkpoint a checkpoint of this world
   * @param singleton a singleton
   */
  public DynamicValue getSingleton(Checkpoint checkpoint, DynamicType singleton) {
    int id = idOf(singleton, Kind.SINGLETON);
    return DynamicValue.read(singleton, valuesOf(checkpoint).singleton(id), 0);
  }

  /**
   * Writes a singleton.
   *
   * @param singleton its value
   */
  public void setSingleton(DynamicValue singleton) {
    int id = idOf(DynamicValue.given(singleton).type(), Kind.SINGLETON);
    Object record = singleton.construct();
    data.clock.requireWritable();
    Column.write(singleton.type().layout, reads.singleton(id, Access.WRITE), 0, record);
  }

  /**
   * {@return a source's targets, in the order added}
   *
   * @param source a living entity
   * @param relation a relation
   */
  public EntityList targets(Entity source, DynamicType relation) {
    int id = idOf(relation, Kind.RELATION);
    return reads.targets(Spi.bits(source, "source"), id, new EntityList());
  }

  /**
   * {@return a target's sources, in the order added}
   *
   * @param target a living entity
   * @param relation a relation
   */
  public EntityList sources(Entity target, DynamicType relation) {
    int id = idOf(relation, Kind.RELATION);
    return reads.sources(Spi.bits(target, "target"), id, new EntityList());
  }

  /**
   * {@return a copy of an edge's payload as it is stored}
   *
   * @param source the edge's source
   * @param target its target
   * @param relation its relation
   */
  public DynamicValue getEdge(Entity source, Entity target, DynamicType relation) {
    int id = idOf(relation, Kind.RELATION);
    int edge = reads.edgeRow(Spi.bits(source, "source"), Spi.bits(target, "target"), id);
    return DynamicValue.read(relation, data.relations.of(id).payload, edge);
  }

  /**
   * Adds or overwrites an edge. In an exclusive relation, it replaces the source's other one.
   *
   * @param source a living entity
   * @param target a living entity
   * @param payload a value of the relation
   */
  public void addEdge(Entity source, Entity target, DynamicValue payload) {
    int id = idOf(DynamicValue.given(payload).type(), Kind.RELATION);
    Object record = payload.construct();
    try {
      if (data.catalog.hasFields(id)) {
        Slot slot = changes.slot(id);
        Column.write(payload.type().layout, slot.columns(), slot.row(), record);
      }
      changes.link(Spi.bits(source, "source"), Spi.bits(target, "target"), id);
    } catch (RuntimeException failure) {
      changes.reject(failure);
    }
  }

  /**
   * Removes an edge, if there is one.
   *
   * @param source a living entity
   * @param target a living entity
   * @param relation a relation
   */
  public void removeEdge(Entity source, Entity target, DynamicType relation) {
    int id = idOf(relation, Kind.RELATION);
    changes.unlink(Spi.bits(source, "source"), Spi.bits(target, "target"), id);
  }

  /**
   * Registers one hook for what a type's {@code onAdd}, {@code onChange} and {@code onRemove} hooks
   * hear, and for a relation its {@code onReplace}. It does not hear enable bits, an edge's {@code
   * set}, or a restore; see {@link World#onRestore}.
   *
   * @param type any type
   * @param hook the hook
   * @return its registration
   */
  public Subscription observe(DynamicType type, DynamicHook hook) {
    int id = idOf(Objects.requireNonNull(type, "The type is null.").layout);
    Objects.requireNonNull(hook, "The hook is null.");
    return reads
        .hooks()
        .onRows(
            id,
            (entity, target, values, oldRow, row) ->
                hook.accept(
                    new Entity(entity),
                    new Entity(target),
                    oldRow < 0 ? null : DynamicValue.read(type, values, oldRow),
                    row < 0 ? null : DynamicValue.read(type, values, row)));
  }

  /**
   * {@return a query, which takes a disabled component as missing} With no types, it matches every
   * entity.
   *
   * @param with the components that a match has, and the relations in which it is a source
   * @param without those that it must lack
   */
  public EntityQuery query(Collection<DynamicType> with, Collection<DynamicType> without) {
    QuerySpec spec = new QuerySpec("Dynamic");
    Objects.requireNonNull(with, "The types are null.").forEach(type -> spec.with(filter(type)));
    Objects.requireNonNull(without, "The types are null.")
        .forEach(type -> spec.without(filter(type)));
    return new RunTimeQuery(changes.syncPoints.matchers.of(spec));
  }

  /** {@return a builder for a prefab of this world's types} */
  public PrefabBuilder newPrefab() {
    return new PrefabBuilder(data.catalog);
  }

  /**
   * Is {@link World#checkpoint} without its sync point: no hook runs, no walk ends and no row
   * moves. So the copy lacks whatever hooks will do about the writes and events that they have yet
   * to hear.
   *
   * @return the copy; or null while a structural change waits for a sync point, and wherever none
   *     is allowed, as in a hook or a {@code @ForEach} system
   */
  public @Nullable Checkpoint checkpointIfSettled() {
    return WorldImage.ifSettled(changes.syncPoints, "checkpointIfSettled");
  }

  private CopiedValues valuesOf(Checkpoint checkpoint) {
    return WorldImage.of(checkpoint, changes.syncPoints).values();
  }

  private <T> void write(Entity entity, Layout<T> layout, Object record, boolean adding) {
    T value = layout.recordClass().cast(record);
    if (adding) {
      world.add(entity, layout, value);
    } else {
      world.set(entity, layout, value);
    }
  }

  /** {@return the bits of an entity that must have a component} */
  private long holder(Entity entity, int type) {
    long bits = Spi.bits(entity, "entity");
    reads.columnsToRead(bits, type);
    return bits;
  }

  private Layout<?> filter(DynamicType type) {
    if (Objects.requireNonNull(type, "The type is null.").kind() == Kind.SINGLETON) {
      throw new IllegalArgumentException(
          type + " is a singleton, which no entity has. Filter by components and relations.");
    }
    return data.catalog.layout(idOf(type.layout));
  }

  private int idOf(DynamicType type, Kind expected) {
    return idOf(DynamicType.layoutOf(type, expected));
  }

  private int idOf(Layout<?> layout) {
    return data.catalog.idOf(layout, "The call");
  }

  private static List<DynamicType> sortedByName(List<DynamicType> types) {
    types.sort(Comparator.comparing(DynamicType::name));
    return types;
  }
}
