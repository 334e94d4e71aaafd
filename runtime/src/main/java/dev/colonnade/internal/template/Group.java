package dev.colonnade.internal.template;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.TypeSet;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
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

  private final Cells[] components;

  /** Creates a group whose components are in the order of their types. */
  public Group(TypeSet types, int start, int end, Cells[] components) {
    this.types = types;
    this.start = start;
    this.end = end;
    this.components = components;
    stored = select(components, type -> !type.isShared() && !type.columns().isEmpty());
    shared = select(components, Layout::isShared);
    enableable = select(components, Layout::isEnableable);
    boolean varies = false;
    for (Cells cells : shared) {
      varies |= cells.sharedRow() == Cells.UNSHARED;
    }
    step = varies ? 1 : end - start;
  }

  /** {@return whether its rows are the same in every instance, and all enabled} */
  boolean isPlain() {
    for (Cells cells : components) {
      if (cells.values().hasHandles() || !cells.disabled().isEmpty()) {
        return false;
      }
    }
    return shared.length == 0;
  }

  Group range(int from, int to) {
    return new Group(types, from, to, components);
  }

  /** {@return a group of one entity, with a component's value replaced, added or removed} */
  Group changing(int position, Layout<?> component, @Nullable Column value, Catalog catalog) {
    List<Cells> changed = new ArrayList<>(components.length + 1);
    Bits disabled = new Bits();
    int at = 0;
    for (Cells cells : components) {
      if (cells.layout() == component) {
        disabled.set(0, cells.disabled().get(position - cells.start()));
      } else {
        changed.add(cells);
        at += precedes(cells.layout(), component, catalog) ? 1 : 0;
      }
    }
    if (value != null) {
      changed.add(at, new Cells(Values.given(value), position, Cells.UNSHARED, disabled));
    }
    TypeSet after = changed.size() == components.length ? types : toggling(component, catalog);
    return new Group(after, position, position + 1, changed.toArray(new Cells[0]));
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

  private static Cells[] select(Cells[] all, Predicate<Layout<?>> wanted) {
    int count = 0;
    for (Cells cells : all) {
      count += wanted.test(cells.layout()) ? 1 : 0;
    }
    if (count == all.length) {
      return all;
    }
    Cells[] selected = new Cells[count];
    for (int i = all.length - 1; count > 0; i--) {
      if (wanted.test(all[i].layout())) {
        selected[--count] = all[i];
      }
    }
    return selected;
  }
}
