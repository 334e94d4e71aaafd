package dev.colonnade.internal.persist;

import dev.colonnade.internal.persist.format.CodecBytes;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.world.Core;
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
public final class Outline {
  private final Catalog catalog;
  private final BitSet types = new BitSet();
  private final Map<Integer, SharedPool> pools = new TreeMap<>();
  private final List<Section> sections = new ArrayList<>();

  public Outline(Core core, CodecBytes codecs) throws IOException {
    catalog = core.engine.catalog;
    for (int type : core.singletons.types()) {
      types.set(type, isSaved(type));
    }
    List<Table> tables = core.engine.storage.tables().inOrder();
    tables.removeIf(table -> table.size() == 0);
    for (Table table : tables) {
      noteTypes(table);
    }
    for (SharedPool pool : pools.values()) {
      pool.rank(codecs);
    }
    Map<Section, Section> distinct = new TreeMap<>();
    for (Table table : tables) {
      distinct.computeIfAbsent(sectionLike(table), section -> section).add(table);
    }
    sections.addAll(distinct.values());
  }

  public List<Section> sections() {
    return sections;
  }

  /** {@return the types that have something to save, ascending} */
  int[] types() {
    return types.stream().toArray();
  }

  SharedPool pool(int type) {
    return pools.computeIfAbsent(type, unused -> new SharedPool());
  }

  private void noteTypes(Table table) {
    for (int type : table.archetype().types()) {
      if (isSaved(type)) {
        types.set(type);
        if (catalog.is(type, Layout.SHARED)) {
          pool(type).add(table.sharedValue(type));
        }
      }
    }
  }

  private Section sectionLike(Table table) {
    int[] saved = savedOf(table.archetype().types());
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
