package dev.colonnade.internal.persist;

import dev.colonnade.internal.storage.Archetype;
import dev.colonnade.internal.storage.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One table of a save: the rows of all tables that differ only in what is transient, in walk order.
 * Sections sort as the tables that they load into are walked.
 */
final class Section implements Comparable<Section> {
  /** The saved types, ascending. */
  final int[] types;

  /** For each type, its value's position among that type's shared values, or else 0. */
  final int[] ranks;

  final List<Table> tables = new ArrayList<>(1);
  int rows;

  Section(int[] types, int[] ranks) {
    this.types = types;
    this.ranks = ranks;
  }

  boolean has(int type) {
    return Arrays.binarySearch(types, type) >= 0;
  }

  void add(Table table) {
    tables.add(table);
    rows += table.size();
  }

  @Override
  public int compareTo(Section other) {
    int byTypes = Archetype.compare(types, other.types);
    return byTypes != 0 ? byTypes : Archetype.compare(ranks, other.ranks);
  }
}
