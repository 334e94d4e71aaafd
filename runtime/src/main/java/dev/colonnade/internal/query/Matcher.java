package dev.colonnade.internal.query;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.internal.shadow.Shadows;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import dev.colonnade.spi.Clock;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.QuerySpec;
import dev.colonnade.spi.RowSource;
import dev.colonnade.spi.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A query in one world. It finds its tables when asked, so the world needs no reference to it. Many
 * threads may read through it while the world stands still.
 */
public final class Matcher implements RowSource, Trimmable {
  final WorldData data;
  public final Filter filter;
  final List<Term> terms;
  public final int[] types;

  /** For each term, its edges if it is a relation. */
  final @Nullable Edges[] edges;

  public final QuerySpec spec;
  public final Verdicts verdicts;

  /** The order in which tables are walked. */
  final Comparator<Table> order;

  Strays strays;
  private Census census;

  private final Entities entities;
  private final Clock clock;
  private final Shadows shadows;
  private final int[] written;
  // For each term, whether it has a value in each row and no enable bit.
  private final boolean[] isPlain;
  private final AtomicReference<@Nullable Scan> spareScan = new AtomicReference<>();
  private MatchedTables matched = new MatchedTables();

  /** Keeps this listed in {@link Matchers} for as long as it lives. */
  @Nullable Object key;

  Matcher(WorldData data, Shadows shadows, QuerySpec spec) {
    this.shadows = shadows;
    this.data = data;
    this.spec = spec;
    entities = data.entities;
    clock = data.clock;
    filter = new Filter(data, spec);
    verdicts = new Verdicts(this);
    terms = new ArrayList<>(spec.terms());
    types = new int[terms.size()];
    edges = new Edges[types.length];
    isPlain = new boolean[types.length];
    for (int term = 0; term < types.length; term++) {
      Layout<?> layout = terms.get(term).layout();
      types[term] = data.catalog.idOf(layout, spec.name());
      isPlain[term] = !layout.is(Layout.RELATION | Layout.SHARED | Layout.ENABLEABLE);
      edges[term] = layout.is(Layout.RELATION) ? data.relations.of(types[term]) : null;
    }
    written =
        IntStream.range(0, types.length)
            .filter(term -> terms.get(term).access().writes())
            .map(term -> types[term])
            .toArray();
    order = walkOrder();
    strays = new Strays(this);
    census = new Census(this);
  }

  /** {@return the matcher behind a user's query, which must belong to the given world} */
  public static Matcher of(EntityQuery query, WorldData world) {
    if (!(Objects.requireNonNull(query, "The query is null.") instanceof QueryBase base)) {
      throw new IllegalArgumentException(
          query.getClass().getName() + " is not a generated query. Declare one with @Query.");
    }
    if (base.matcher.data != world) {
      throw new IllegalArgumentException(
          "This "
              + base.matcher.spec.name()
              + " query belongs to another world. Create one for this world.");
    }
    return base.matcher;
  }

  /** {@return the tables that can hold matches now} */
  public MatchedTables tables() {
    // Racing readers compute equal, immutable results, so either may be kept.
    MatchedTables current = matched;
    if (current.version != data.tables.version()) {
      current = current.update(this);
      matched = current;
    }
    return current;
  }

  /** Is called before a walk that hands out cursors or arrays, which may write any match. */
  public void exposeAll() {
    if (shadows.watchesComponents()) {
      MatchedTables matches = tables();
      for (int type : written) {
        shadows.expose(type, matches.tables, matches.from, matches.to);
      }
    }
  }

  /** {@return an entity, once its terms may be written through a cursor} */
  public long exposed(long entity) {
    if (shadows.watchesComponents()) {
      for (int type : written) {
        shadows.expose(type, entity);
      }
    }
    return entity;
  }

  /** {@return whether any handle is alive and matches} */
  public boolean matches(long entity) {
    return verdicts.on(entity).matches;
  }

  /** {@return whether every row of a settled table matches} If not, those that do are listed. */
  public boolean matchesWhole(Table table, IntList rows) {
    if (!filter.needsBits(table)) {
      return true;
    }
    rows.clear();
    for (int word = 0; word << 6 < table.size(); word++) {
      for (long rest = filter.matching(table, word); rest != 0; rest &= rest - 1) {
        int row = (word << 6) + Long.numberOfTrailingZeros(rest);
        if (row < table.size()) {
          rows.add(row);
        }
      }
    }
    return rows.size() == table.size();
  }

  public int count() {
    return census.count();
  }

  /** {@return the first match, or 0} */
  public long first() {
    return census.first();
  }

  public EntityList list(EntityList into) {
    into.clear();
    Scan scan = borrowScan();
    while (scan.nextRun()) {
      for (int row = scan.from(); row < scan.to(); row++) {
        into.add(new Entity(scan.entity(row)));
      }
    }
    giveBack(scan);
    return into;
  }

  /** Refills a list with the matches' handles, in walk order. */
  public void collect(LongList into) {
    into.clear();
    Scan scan = borrowScan();
    while (scan.nextRun()) {
      scan.appendEntities(into);
    }
    giveBack(scan);
  }

  @Override
  public Clock clock() {
    return clock;
  }

  @Override
  public long entity(long key) {
    return key;
  }

  @Override
  public @Nullable Object columns(int term, long key) {
    Object columns = isPlain[term] ? entities.columnsInTable(key, types[term]) : null;
    return columns != null ? columns : findColumns(term, key);
  }

  private @Nullable Object findColumns(int term, long key) {
    // Too long to inline, so that a cursor's accessor stays small enough to be inlined itself.
    switch (0) {
      case 0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 76 -> {}
      default -> {}
    }
    if (!entities.isAlive(key) || !filter.shows(key, entities.shape(key), types[term])) {
      return null;
    }
    Edges relation = edges[term];
    return relation == null ? entities.columns(key, types[term]) : relation.payload.columns();
  }

  @Override
  public int row(int term, long key) {
    int row = isPlain[term] ? entities.rowInTable(key) : -1;
    return row >= 0 ? row : findRow(term, key);
  }

  private int findRow(int term, long key) {
    // Too long to inline, so that a cursor's accessor stays small enough to be inlined itself.
    switch (0) {
      case 0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 76 -> {}
      default -> {}
    }
    Edges relation = edges[term];
    return relation == null ? entities.row(key, types[term]) : relation.first(key, Edges.OUT);
  }

  /** {@return a term's generated columns object from its table's} A relation keeps its own. */
  @Nullable Object resolve(int term, @Nullable Object columns) {
    Edges relation = edges[term];
    return relation == null || columns == null ? columns : relation.payload.columns();
  }

  /** {@return a started scan, for a walk that runs no user code and so is never abandoned} */
  Scan borrowScan() {
    Scan spare = spareScan.getAndSet(null);
    return (spare == null ? new Scan(this) : spare).start();
  }

  void giveBack(Scan scan) {
    spareScan.lazySet(scan);
  }

  /** Forgets what can be found again, such as tables that have been dropped. */
  @Override
  public void trim() {
    matched = new MatchedTables();
    strays = new Strays(this);
    census = new Census(this);
    spareScan.set(null);
    verdicts.trim();
  }

  /** Groups the tables by the shared values that the query reads, before anything else. */
  private Comparator<Table> walkOrder() {
    Comparator<Table> result = Table.ORDER;
    for (int term = types.length - 1; term >= 0; term--) {
      int type = types[term];
      if (data.catalog.is(type, Layout.SHARED)) {
        Comparator<Table> byValue =
            Comparator.comparingLong(
                table -> table.has(type) ? table.sharedValue(type).serial : -1);
        result = byValue.thenComparing(result);
      }
    }
    return result;
  }
}
