package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.Archetype;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.QuerySpec;
import dev.colonnade.spi.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which types a query needs and refuses. A disabled component counts as absent. Immutable. */
public final class Filter {
  private final Catalog catalog;
  private final Entities entities;
  private final int[] required;
  private final int[] excluded;
  private final int[] alternatives;
  private final int[] optional;
  private final int[] enableable;
  private final BitSet refused = new BitSet();
  private final BitSet deciding = new BitSet();

  Filter(WorldData data, QuerySpec spec) {
    catalog = data.catalog;
    entities = data.entities;
    List<Layout<?>> needed = new ArrayList<>(spec.required());
    List<Layout<?>> wanted = new ArrayList<>();
    for (Term term : spec.terms()) {
      (term.access().isOptional() ? wanted : needed).add(term.layout());
    }
    required = ids(needed, spec);
    excluded = ids(spec.excluded(), spec);
    Arrays.stream(excluded).forEach(refused::set);
    alternatives = ids(spec.alternatives(), spec);
    Stream.of(required, excluded, alternatives).flatMapToInt(Arrays::stream).forEach(deciding::set);
    optional = ids(wanted, spec);
    enableable =
        Stream.of(required, excluded, alternatives, optional)
            .flatMapToInt(Arrays::stream)
            .filter(this::isEnableable)
            .toArray();
  }

  /** {@return whether an entity of an archetype can match, given the right enable bits} */
  public boolean admits(Archetype archetype) {
    for (int type : required) {
      if (!archetype.has(type)) {
        return false;
      }
    }
    for (int type : excluded) {
      if (archetype.has(type) && !isEnableable(type)) {
        return false;
      }
    }
    for (int type : alternatives) {
      if (archetype.has(type)) {
        return true;
      }
    }
    return alternatives.length == 0;
  }

  /** {@return whether any handle is alive and matches} */
  public boolean matches(long entity) {
    return entities.isAlive(entity) && matches(entity, null, false);
  }

  /** {@return whether having a type can decide a match} */
  public boolean dependsOn(int type) {
    return deciding.get(type);
  }

  /** {@return whether a living entity matches on one side of a flip, and not on the other} */
  public boolean matchesOnly(long entity, Flip flip, boolean after) {
    for (int i = 0; i < flip.types.size(); i++) {
      if (dependsOn(flip.types.get(i))) {
        return matches(entity, flip, after) && !matches(entity, flip, !after);
      }
    }
    return false;
  }

  /** {@return whether a living entity has a type, and it is enabled, on one side of a flip} */
  public boolean shows(long entity, int type, Flip flip, boolean after) {
    return shows(entity, entities.shape(entity), type, flip, after);
  }

  /** {@return whether a living entity, of the given shape, has a type and it is enabled} */
  boolean shows(long entity, Table shape, int type) {
    return shape.has(type)
        && (enableable.length == 0 || !isEnableable(type) || entities.isEnabled(entity, type));
  }

  /** {@return whether a row of a table has a type and it is enabled} */
  boolean shows(Table table, int row, int type) {
    return (shown(table, type, row >>> 6) & (1L << row)) != 0;
  }

  /** {@return whether an archetype has a type whose enable bit matters here} */
  boolean hasBits(Archetype archetype) {
    for (int type : enableable) {
      if (archetype.has(type)) {
        return true;
      }
    }
    return false;
  }

  /** {@return whether enable bits make an admitted table's rows differ, or none of them match} */
  boolean needsBits(Table table) {
    for (int type : enableable) {
      if (table.has(type) && (!table.disabled(type).isEmpty() || refused.get(type))) {
        return true;
      }
    }
    return false;
  }

  /** {@return which of 64 unchanged rows of an admitted table match} */
  long matching(Table table, int word) {
    long rows = alternatives.length == 0 ? -1 : 0;
    for (int type : alternatives) {
      rows |= shown(table, type, word);
    }
    for (int type : required) {
      rows &= shown(table, type, word);
    }
    for (int type : excluded) {
      rows &= ~shown(table, type, word);
    }
    return rows;
  }

  /** {@return which of 64 rows have the same optional terms as another row} */
  long alike(Table table, int word, int row) {
    long rows = -1;
    for (int type : optional) {
      rows &= shows(table, row, type) ? shown(table, type, word) : ~shown(table, type, word);
    }
    return rows;
  }

  private boolean matches(long entity, @Nullable Flip flip, boolean after) {
    Table shape = entities.shape(entity);
    for (int type : required) {
      if (!shows(entity, shape, type, flip, after)) {
        return false;
      }
    }
    for (int type : excluded) {
      if (shows(entity, shape, type, flip, after)) {
        return false;
      }
    }
    for (int type : alternatives) {
      if (shows(entity, shape, type, flip, after)) {
        return true;
      }
    }
    return alternatives.length == 0;
  }

  private boolean shows(long entity, Table shape, int type, @Nullable Flip flip, boolean after) {
    return (flip != null && flip.flips(type)) ? flip.shows == after : shows(entity, shape, type);
  }

  private long shown(Table table, int type, int word) {
    if (!table.has(type)) {
      return 0;
    }
    return isEnableable(type) ? ~table.disabled(type).word(word) : -1;
  }

  private boolean isEnableable(int type) {
    return catalog.is(type, Layout.ENABLEABLE);
  }

  private int[] ids(List<Layout<?>> layouts, QuerySpec spec) {
    return layouts.stream().mapToInt(each -> catalog.idOf(each, spec.name())).toArray();
  }
}
