package dev.colonnade.inspector.internal.data;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.FieldKind;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicWorld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Narrows the world down to some entities, and ranks them. It holds one selection at a time, in
 * memory that is reused, so that a page that looks at a million entities makes little garbage.
 */
public final class Selector {
  private static final long[] NO_BITS = {};

  private final DynamicWorld door;
  private EntityList matches = new EntityList();
  private EntityList spare = new EntityList();
  private long[] bits = NO_BITS;
  private boolean used;

  public Selector(Types types) {
    door = types.door;
  }

  /** Gives the memory back. */
  public void release() {
    if (used) {
      used = false;
      matches = new EntityList();
      spare = new EntityList();
      bits = NO_BITS;
    }
  }

  /** {@return the selection, which the next call here may change} */
  public EntityList matches() {
    return matches;
  }

  public void select(Filter filter) {
    used = true;
    // A query takes a disabled component as missing, so it cannot tell who has an enableable one.
    List<DynamicType> with = new ArrayList<>(filter.with);
    List<DynamicType> without = new ArrayList<>(filter.without);
    with.removeIf(type -> type.isEnableable() && !filter.enabled.contains(type));
    without.removeIf(DynamicType::isEnableable);
    door.query(with, without).entities(matches);
    for (DynamicType type : filter.with) {
      if (!with.contains(type)) {
        keep(i -> door.has(matches.get(i), type));
      }
    }
    for (DynamicType type : filter.without) {
      if (!without.contains(type)) {
        keep(i -> !door.has(matches.get(i), type));
      }
    }
    for (DynamicType type : filter.disabled) {
      keep(i -> !door.isEnabled(matches.get(i), type));
    }
    for (Condition condition : filter.conditions) {
      if (condition.field().kind() == FieldKind.STRING) {
        Predicate<String> test = condition.onText();
        keep(i -> test.test(textAt(i, condition.field())));
      } else {
        keep(condition.field(), condition.onBits());
      }
    }
  }

  /** Keeps the matches at some positions. */
  public void keep(IntPredicate test) {
    spare.clear();
    for (int i = 0; i < matches.size(); i++) {
      if (test.test(i)) {
        spare.add(matches.get(i));
      }
    }
    EntityList kept = spare;
    spare = matches;
    matches = kept;
  }

  /** Keeps the matches that have some bits in a field. */
  public void keep(DynamicField field, LongPredicate test) {
    long[] values = bitsOf(field);
    keep(i -> test.test(values[i]));
  }

  /** {@return a field of each match, in an array that the next call here may change} */
  public long[] bitsOf(DynamicField field) {
    door.getBits(matches, field, room());
    return bits;
  }

  /** {@return the matches of some ranks, by a field if there is one, and then by handle} */
  public List<Entity> rank(@Nullable DynamicField by, boolean descending, int from, int to) {
    EntityList list = matches;
    int sign = descending ? -1 : 1;
    IntBinaryOperator order;
    if (by != null && by.kind() == FieldKind.STRING) {
      String[] texts = new String[list.size()];
      Arrays.setAll(texts, i -> textAt(i, by));
      order = (a, b) -> sign * orByHandle(texts[a].compareToIgnoreCase(texts[b]), list, a, b);
    } else {
      long[] keys = keys(by);
      order = (a, b) -> sign * orByHandle(Long.compare(keys[a], keys[b]), list, a, b);
    }
    return Ranking.between(list.size(), from, to, order).stream().map(list::get).toList();
  }

  /** Null counts as the empty string. */
  private String textAt(int position, DynamicField field) {
    return Objects.toString(door.get(matches.get(position), field), "");
  }

  private long[] keys(@Nullable DynamicField by) {
    long[] keys = by == null ? room() : bitsOf(by);
    if (by == null) {
      for (int i = 0; i < matches.size(); i++) {
        keys[i] = matches.get(i).bits();
      }
    } else if (Bits.isDecimal(by)) {
      for (int i = 0; i < matches.size(); i++) {
        keys[i] = Bits.ordered(keys[i]);
      }
    }
    return keys;
  }

  private long[] room() {
    if (bits.length < matches.size()) {
      bits = new long[matches.size() + matches.size() / 8];
    }
    return bits;
  }

  private static int orByHandle(int comparison, EntityList list, int a, int b) {
    return comparison != 0 ? comparison : list.get(a).compareTo(list.get(b));
  }
}
