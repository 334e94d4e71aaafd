package dev.colonnade.internal.template;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.TypeSet;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Entities of a {@link Template} that have the same types, at adjacent positions. They belong in
 * several tables if a shared component has a value for each.
 */
public final class Group {
  public final TypeSet types;
  public final int start;
  public final int end;

  // Each is in the order of the archetype's list of such types.
  final Cells[] stored;
  final Cells[] shared;
  final Cells[] enableable;

  /** How many adjacent entities are sure to belong in one table. */
  final int step;

  private final List<Cells> components;

  /** Creates a group whose components are in the order of their types. */
  public Group(TypeSet types, int start, int end, List<Cells> components) {
    this.types = types;
    this.start = start;
    this.end = end;
    this.components = components;
    List<Cells> inRows = new ArrayList<>(components.size());
    List<Cells> inTables = new ArrayList<>();
    List<Cells> switched = new ArrayList<>();
    boolean varies = false;
    for (Cells cells : components) {
      if (cells.layout().isShared()) {
        inTables.add(cells);
        varies |= cells.sharedRow() == Cells.UNSHARED;
      } else if (!cells.layout().columns().isEmpty()) {
        inRows.add(cells);
      }
      if (cells.layout().isEnableable()) {
        switched.add(cells);
      }
    }
    stored = inRows.toArray(new Cells[0]);
    shared = inTables.toArray(new Cells[0]);
    enableable = switched.toArray(new Cells[0]);
    step = varies ? 1 : end - start;
  }

  Group range(int from, int to) {
    return new Group(types, from, to, components);
  }

  /** {@return a group of one entity, with a component's value replaced, added or removed} */
  Group changing(int position, Layout<?> component, @Nullable Column value, Catalog catalog) {
    int at = 0;
    while (at < components.size() && precedes(components.get(at).layout(), component, catalog)) {
      at++;
    }
    List<Cells> changed = new ArrayList<>(components);
    boolean had = at < changed.size() && changed.get(at).layout() == component;
    Bits disabled = new Bits();
    if (had) {
      Cells old = changed.remove(at);
      disabled.set(0, old.disabled().get(position - old.start()));
    }
    if (value != null) {
      changed.add(at, new Cells(Values.given(value), position, Cells.UNSHARED, disabled));
    }
    TypeSet after = had == (value != null) ? types : toggling(component, catalog);
    return new Group(after, position, position + 1, changed);
  }

  private TypeSet toggling(Layout<?> type, Catalog catalog) {
    List<Layout<?>> layouts = new ArrayList<>(Arrays.asList(types.layouts));
    if (!layouts.remove(type)) {
      int at = 0;
      while (at < layouts.size() && precedes(layouts.get(at), type, catalog)) {
        at++;
      }
      layouts.add(at, type);
    }
    return new TypeSet(layouts.toArray(new Layout<?>[0]));
  }

  private static boolean precedes(Layout<?> left, Layout<?> right, Catalog catalog) {
    return catalog.idOf(left, "The prefab") < catalog.idOf(right, "The prefab");
  }
}
