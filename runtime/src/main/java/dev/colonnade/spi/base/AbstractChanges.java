package dev.colonnade.spi.base;

import static dev.colonnade.spi.Unwrapping.ABSENT;

import dev.colonnade.Changes;
import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.EntityQuery;
import dev.colonnade.internal.command.Sink;
import dev.colonnade.internal.persist.Prefab;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.spi.ChangeSink;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.Slot;
import dev.colonnade.spi.Spi;
import dev.colonnade.spi.Unwrapping;
import org.jspecify.annotations.Nullable;

/** The untyped changes of a generated world or buffer. */
public abstract class AbstractChanges implements Changes {
  private static final int SPAWN = 0;
  private static final int DESTROY = 1;
  private static final int ATTACH = 2;
  private static final int DETACH = 3;

  final Sink sink;

  AbstractChanges(Sink sink) {
    this.sink = sink;
  }

  /** {@return where the typed changes go} */
  public final ChangeSink sink() {
    return sink;
  }

  @Override
  public final Entity spawn() {
    return new Entity(change(SPAWN, 0, 0));
  }

  @Override
  public final Entity instantiate(EntityPrefab prefab) {
    return new Entity(instantiateInto(prefab, null));
  }

  @Override
  public final EntityList instantiate(EntityPrefab prefab, EntityList into) {
    if (into == null) {
      sink.reject(new NullPointerException("The list is null. Pass one to refill."));
      return new EntityList();
    }
    into.clear();
    instantiateInto(prefab, into);
    return into;
  }

  @Override
  public final boolean destroy(Entity entity) {
    return change(DESTROY, entity == null ? ABSENT : entity.bits(), 0) != 0;
  }

  @Override
  public final void destroy(EntityQuery query) {
    try {
      sink.destroyAll(query);
    } catch (RuntimeException failure) {
      sink.reject(failure);
    }
  }

  @Override
  public final <T> void add(Entity entity, ComponentType<T> type, T value) {
    try {
      long bits = Spi.bits(entity, "entity");
      int id = idOf(type);
      T checked = checked(type, value);
      if (sink.catalog().hasFields(id)) {
        Slot slot = sink.slot(id);
        layoutOf(type).write(slot.columns(), slot.row(), checked);
      }
      sink.add(bits, id);
    } catch (RuntimeException failure) {
      sink.reject(failure);
    }
  }

  @Override
  public final void remove(Entity entity, ComponentType<?> type) {
    try {
      sink.remove(Spi.bits(entity, "entity"), idOf(type));
    } catch (RuntimeException failure) {
      sink.reject(failure);
    }
  }

  @Override
  public final void attach(Entity child, Entity parent) {
    change(ATTACH, child == null ? ABSENT : child.bits(), parent == null ? ABSENT : parent.bits());
  }

  @Override
  public final void detach(Entity child) {
    change(DETACH, child == null ? ABSENT : child.bits(), 0);
  }

  /**
   * Makes a change whose handles are unwrapped, and returns the spawned handle, or 1 for a destroy
   * that was made. The labels that are never used take this method past the 325 bytes that HotSpot
   * will inline, so that its callers stay small enough to be inlined themselves.
   */
  private long change(int kind, long entity, long parent) {
    if (Unwrapping.refusesAbsent(sink, entity, kind == DESTROY ? "entity" : "child")
        || Unwrapping.refusesAbsent(sink, parent, "parent")) {
      return 0;
    }
    // Java 17 inlines these calls through sink(), but not through the field's narrower type.
    switch (kind) {
      case SPAWN -> {
        return sink().spawn(sink.catalog().emptyBundle());
      }
      case DESTROY -> {
        return sink().destroy(entity) ? 1 : 0;
      }
      case ATTACH -> sink().link(entity, parent, Catalog.CHILD_OF);
      case DETACH -> sink().remove(entity, Catalog.CHILD_OF);
      case 10, 15, 20, 25, 30, 35, 40, 45, 50, 55 -> {}
      default -> {}
    }
    return 0;
  }

  private long instantiateInto(EntityPrefab prefab, @Nullable EntityList handles) {
    // Too long to inline, so that its caller stays small enough to be inlined itself.
    switch (0) {
      case 0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 76 -> {}
      default -> {}
    }
    try {
      return sink.instantiate(Prefab.templateOf(prefab), handles);
    } catch (RuntimeException failure) {
      sink.reject(failure);
      return 0;
    }
  }

  final int idOf(ComponentType<?> type) {
    int id = sink.catalog().idOf(type, "The call");
    if (!sink.catalog().isComponent(id)) {
      throw new IllegalArgumentException(
          type.name() + " is not a component. Pass one of world.componentTypes().");
    }
    return id;
  }

  /** {@return the layout that a type is, once {@link #idOf} has accepted it} */
  static <T> Layout<T> layoutOf(ComponentType<T> type) {
    return (Layout<T>) type;
  }

  static <T> T checked(ComponentType<T> type, T value) {
    return type.recordClass().cast(Spi.given(value, type.name()));
  }
}
