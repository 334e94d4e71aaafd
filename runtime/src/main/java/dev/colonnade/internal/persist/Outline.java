package dev.colonnade.internal.persist;

import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Which types, shared values and tables of a settled world are saved, and in which order. It leaves
 * out whatever only history decides: ids, serials, and tables and types that hold nothing.
 */
final class Outline {
  final WorldData data;

  /** The types that have something to save, ascending. */
  final int[] types;

  final List<Section> sections;
  private final Catalog catalog;
  private final Map<Integer, SharedPool> pools = new TreeMap<>();

  Outline(WorldData data, boolean withSingletons) throws IOException {
    this.data = data;
    catalog = data.catalog;
    BitSet used = new BitSet();
    for (int type : data.singletons.types) {
      used.set(type, withSingletons && isSaved(type));
    }
    List<Table> tables = data.tables.inOrder();
    tables.removeIf(table -> table.size() == 0);
    for (Table table : tables) {
      noteTypes(table, used);
    }
    types = used.stream().toArray();
    for (SharedPool pool : pools.values()) {
      pool.rank();
    }
    Map<Section, Section> distinct = new TreeMap<>();
    for (Table table : tables) {
      distinct.computeIfAbsent(sectionLike(table), section -> section).add(table);
    }
    sections = new ArrayList<>(distinct.values());
  }

  /** {@return every living entity, in the order saved} */
  long[] handles() {
    LongList handles = new LongList();
    for (Section section : sections) {
      for (Table table : section.tables) {
        handles.addAll(table.entities(), 0, table.size());
      }
    }
    handles.trim();
    return handles.array();
  }

  SharedPool pool(int type) {
    return pools.computeIfAbsent(type, unused -> new SharedPool());
  }

  private void noteTypes(Table table, BitSet used) {
    for (int type : table.archetype.types) {
      if (isSaved(type)) {
        used.set(type);
        if (catalog.is(type, Layout.SHARED)) {
          pool(type).add(table.sharedValue(type));
        }
      }
    }
  }

  private Section sectionLike(Table table) {
    int[] saved = savedOf(table.archetype.types);
    int[] ranks = new int[saved.length];
    for (int i = 0; i < saved.length; i++) {
      if (catalog.is(saved[i], Layout.SHARED)) {
        ranks[i] = pool(saved[i]).rankOf(table.sharedValue(saved[i]));
      }
    }
    return new Section(saved, ranks);
  }

  private int[] savedOf(int[] all) {
    for (int type : all) {
      if (!isSaved(type)) {
        return Arrays.stream(all).filter(this::isSaved).toArray();
      }
    }
    return all;
  }

  private boolean isSaved(int type) {
    return !catalog.is(type, Layout.TRANSIENT);
  }
}
