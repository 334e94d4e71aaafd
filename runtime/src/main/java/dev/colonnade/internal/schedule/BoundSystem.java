package dev.colonnade.internal.schedule;

import dev.colonnade.EntityQuery;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.spi.QuerySpec;
import dev.colonnade.spi.SystemSpec;
import dev.colonnade.spi.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A system with its parameters found in one world, and the types that it reads and writes. */
final class BoundSystem {
  final SystemSpec spec;
  final Listing listing;
  final Host host;
  final @Nullable Matcher rows;
  final @Nullable BoundBatches<?> batches;
  final EntityQuery[] queries;
  final Object[] singletons;
  final Object[] indexes;
  final boolean takesWorld;
  final boolean takesCommands;

  /** About how long it took when it last ran, if it is parallel and there are workers. */
  long expectedNanos = Workers.WORTH_WAKING_NANOS;

  private final Catalog catalog;
  private final BitSet uses = new BitSet();
  private final BitSet writes = new BitSet();

  BoundSystem(SystemSpec spec, Listing listing, Host host) {
    this.listing = listing;
    this.spec = spec;
    this.host = host;
    WorldData data = host.syncPoints().data;
    catalog = data.catalog;
    takesWorld = !spec.worldTypes().isEmpty();
    takesCommands = !spec.commandsTypes().isEmpty();
    requireInstance(spec.worldTypes(), host.world());
    requireInstance(spec.commandsTypes(), host.world().commands());
    QuerySpec matched = spec.rows();
    SystemSpec.BatchSource<?> source = spec.batches();
    if (source != null) {
      BoundBatches<?> bound = new BoundBatches<>(source, host.world());
      batches = bound;
      rows = Matcher.of(bound.query, data);
    } else {
      batches = null;
      rows = matched == null ? null : host.syncPoints().matchers.of(matched);
    }
    if (rows != null) {
      rows.spec.terms().forEach(this::use);
    }
    queries = new EntityQuery[spec.queries().size()];
    for (int i = 0; i < queries.length; i++) {
      queries[i] = spec.queries().get(i).apply(host.world());
      QuerySpec taken = Matcher.of(queries[i], data).spec;
      spec.requireNoRace(rows == null ? null : rows.spec, taken);
      taken.terms().forEach(this::use);
    }
    indexes = spec.indexes().stream().map(index -> index.apply(host.world())).toArray();
    singletons = new Object[spec.singletons().size()];
    for (int i = 0; i < singletons.length; i++) {
      singletons[i] = data.singletons.column(use(spec.singletons().get(i))).columns();
    }
  }

  /** {@return why this cannot overlap an earlier system, or null if it can} */
  @Nullable String conflictWith(BoundSystem earlier) {
    String name = listing.name();
    String other = earlier.listing.name();
    if (!spec.isParallel() || !earlier.spec.isParallel()) {
      return (spec.isParallel() ? other : name) + " is not parallel";
    }
    if (spec.instance() != null && spec.instance() == earlier.spec.instance()) {
      return name + " shares its instance with " + other;
    }
    if (uses.intersects(earlier.writes)) {
      return name + " uses " + names(uses, earlier.writes) + ", which " + other + " writes";
    }
    if (writes.intersects(earlier.uses)) {
      return name + " writes " + names(writes, earlier.uses) + ", which " + other + " reads";
    }
    return null;
  }

  private String names(BitSet left, BitSet right) {
    List<String> names = new ArrayList<>();
    left.stream().filter(right::get).forEach(type -> names.add(catalog.layout(type).name()));
    return String.join(", ", names);
  }

  private int use(Term term) {
    int type = catalog.idOf(term.layout(), spec.name());
    uses.set(type);
    if (term.access().writes()) {
      writes.set(type);
    }
    return type;
  }

  private void requireInstance(List<Class<?>> types, Object given) {
    for (Class<?> type : types) {
      if (!type.isInstance(given)) {
        throw new IllegalArgumentException(
            String.format(
                "%s takes a %s, but this world's schema, %s, does not include that one. List it in"
                    + " the @Schema, or use another world.",
                spec.name(), type.getName(), catalog.name));
      }
    }
  }
}
