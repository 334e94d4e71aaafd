package dev.colonnade.internal.shadow;

import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import dev.colonnade.spi.Layout;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shadows of a world's watched types. Any other type costs one test. */
public final class Shadows implements Trimmable {
  private final WorldData data;

  // Both ascend by type, which is the order of the names.
  private Shadow[] all = new Shadow[0];
  private ComponentShadow[] components = new ComponentShadow[0];
  private @Nullable ComponentShadow[] byType = components;
  private boolean watchesComponents;

  /** Whether a user's code can run, and so write, before the next comparison. */
  private boolean writable = true;

  public Shadows(WorldData data) {
    this.data = data;
  }

  public boolean watchesComponents() {
    return watchesComponents;
  }

  public boolean watches(int component) {
    return find(component) != null;
  }

  /** Starts to watch a type or, if it is watched, reports the writes to it so far. */
  public void watch(int type, Writes to) {
    for (Shadow shadow : all) {
      if (shadow.type == type) {
        shadow.reportAll(to);
        return;
      }
    }
    Shadow added =
        data.catalog.is(type, Layout.SINGLETON)
            ? new SingletonShadow(type, data.singletons.column(type))
            : new ComponentShadow(type, data);
    keep(Stream.concat(Arrays.stream(all), Stream.of(added)));
  }

  public void unwatch(int type) {
    keep(Arrays.stream(all).filter(shadow -> shadow.type != type));
  }

  /** Notes that a component of any handle may be written. */
  public void expose(int component, long entity) {
    ComponentShadow shadow = find(component);
    if (shadow != null) {
      shadow.expose(entity);
    }
  }

  /** Notes that a component may be written in any row of some tables. */
  public void expose(int component, Table[] tables, int from, int to) {
    ComponentShadow shadow = find(component);
    if (shadow != null) {
      shadow.expose(tables, from, to);
    }
  }

  /** Notes that an entity is about to gain a component, whose value heads a queue. */
  public void admit(int component, long entity, ValueQueue value) {
    ComponentShadow shadow = find(component);
    if (shadow != null) {
      shadow.admit(entity, value, value.head(), writable);
    }
  }

  /**
   * Reports the writes to an entity that is about to change. Between sync points that exposes it,
   * because a walk in progress may come to visit it outside the tables that it has exposed.
   */
  public void report(long entity, Writes to) {
    for (ComponentShadow shadow : components) {
      shadow.report(entity, writable, to);
    }
  }

  /** Makes room to expose a component of some more entities. */
  public void reserve(int component, int count) {
    ComponentShadow shadow = find(component);
    if (shadow != null) {
      shadow.reserve(count);
    }
  }

  /** Gives back what {@link #reserve} has taken. */
  public void unreserve() {
    for (ComponentShadow shadow : components) {
      shadow.unreserve();
    }
  }

  /** {@return whether any write may be unreported} */
  public boolean mayDiffer() {
    for (Shadow shadow : all) {
      if (shadow.mayDiffer()) {
        return true;
      }
    }
    return false;
  }

  /** {@return how many values of components are exposed, during a sync point} */
  public int exposedCount() {
    int count = 0;
    for (ComponentShadow shadow : components) {
      count += shadow.exposedCount();
    }
    return count;
  }

  /** Lists, for each of those values, its entity if that is in a table. */
  public void listExposed(Table table, LongPredicate wanted, LongList into) {
    for (ComponentShadow shadow : components) {
      shadow.listExposed(table, wanted, into);
    }
  }

  /** Is called before rows move. Nothing but adds can write from here to {@link #endRound}. */
  public void beginRound() {
    writable = false;
    for (ComponentShadow shadow : components) {
      shadow.leaveTables();
    }
  }

  /** Reports all writes, by type and then by handle. */
  public void endRound(Writes to) {
    for (Shadow shadow : all) {
      shadow.reportAll(to);
    }
    for (ComponentShadow shadow : components) {
      shadow.clear();
    }
    writable = true;
  }

  /** Takes the values of a world that has been restored as reported. */
  public void catchUp() {
    for (Shadow shadow : all) {
      if (shadow instanceof SingletonShadow singleton) {
        singleton.catchUp();
      }
    }
  }

  /** Forgets the components' copies, of which a sync point that trims has none. */
  @Override
  public void trim() {
    for (ComponentShadow shadow : components) {
      shadow.discard();
    }
  }

  private @Nullable ComponentShadow find(int component) {
    return watchesComponents ? byType[component] : null;
  }

  private void keep(Stream<Shadow> kept) {
    Shadow[] sorted = kept.sorted(Comparator.comparingInt(it -> it.type)).toArray(Shadow[]::new);
    ComponentShadow[] ofComponents =
        Arrays.stream(sorted)
            .filter(ComponentShadow.class::isInstance)
            .toArray(ComponentShadow[]::new);
    @Nullable ComponentShadow[] placed = new ComponentShadow[data.catalog.typeCount()];
    for (ComponentShadow shadow : ofComponents) {
      placed[shadow.type] = shadow;
    }
    all = sorted;
    components = ofComponents;
    byType = placed;
    watchesComponents = ofComponents.length > 0;
  }
}
