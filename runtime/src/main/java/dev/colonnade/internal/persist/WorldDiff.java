package dev.colonnade.internal.persist;

import dev.colonnade.Difference;
import dev.colonnade.Entity;
import dev.colonnade.internal.persist.format.CodecBytes;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Singletons;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.internal.world.Core;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares two settled worlds: what they hold first, then the orders that decide their future. */
public final class WorldDiff {
  private final Core here;
  private final Core there;
  private final List<Section> ownSections;
  private final List<Section> otherSections;
  private final ValueDiff values = new ValueDiff();

  private WorldDiff(Core here, Core there) throws IOException {
    this.here = here;
    this.there = there;
    ownSections = new Outline(here, new CodecBytes()).sections();
    otherSections = new Outline(there, new CodecBytes()).sections();
  }

  public static Optional<Difference> between(Core here, Core there) {
    requireSameTypes(here.engine.catalog, there.engine.catalog);
    there.syncPoints.requireAllowed("diff");
    here.syncPoints.sync("diff");
    there.syncPoints.sync("diff");
    try {
      return Optional.ofNullable(new WorldDiff(here, there).find());
    } catch (IOException failure) {
      throw new UncheckedIOException("A codec failed during diff.", failure);
    }
  }

  private @Nullable Difference find() throws IOException {
    long[] ownRows = handles(ownSections);
    long[] otherRows = handles(otherSections);
    Difference found = compareEntities(ownRows, otherRows);
    found = found != null ? found : compareSingletons();
    found = found != null ? found : compareRowOrder(ownRows, otherRows);
    found = found != null ? found : compareSharedOrder();
    return found != null ? found : compareAllocators();
  }

  private @Nullable Difference compareEntities(long[] ownRows, long[] otherRows)
      throws IOException {
    long[] all = Arrays.copyOf(ownRows, ownRows.length + otherRows.length);
    System.arraycopy(otherRows, 0, all, ownRows.length, otherRows.length);
    Arrays.sort(all);
    EntityDiff entities = new EntityDiff(here.engine, there.engine, values);
    Difference found = null;
    // Up to the first difference, each handle comes twice.
    for (int i = 0; found == null && i < all.length; i += 2) {
      boolean alive = here.engine.storage.isAlive(all[i]);
      found =
          alive && there.engine.storage.isAlive(all[i])
              ? entities.compare(all[i])
              : EntityDiff.either(Place.of(all[i]), alive, "alive", "not alive");
    }
    return found;
  }

  private @Nullable Difference compareSingletons() throws IOException {
    Singletons own = here.singletons;
    Singletons others = there.singletons;
    for (int type : own.types()) {
      if (!here.engine.catalog.is(type, Layout.TRANSIENT)) {
        Difference found = values.compare(Place.of(0), own.column(type), 0, others.column(type), 0);
        if (found != null) {
          return found;
        }
      }
    }
    return own.time().equals(others.time())
        ? null
        : Place.of(0).differs("The time", own.time(), others.time());
  }

  private static @Nullable Difference compareRowOrder(long[] ownRows, long[] otherRows) {
    for (int i = 0; i < ownRows.length; i++) {
      if (ownRows[i] != otherRows[i]) {
        int other = i;
        while (otherRows[other] != ownRows[i]) {
          other++;
        }
        return Place.of(ownRows[i]).differs("position in row order", i, other);
      }
    }
    return null;
  }

  /** Values in different archetypes have an order that no walk shows until they meet in one. */
  private @Nullable Difference compareSharedOrder() {
    for (int i = 0; i < ownSections.size(); i++) {
      Section own = ownSections.get(i);
      int[] others = otherSections.get(i).ranks();
      for (int at = 0; at < others.length; at++) {
        if (own.ranks()[at] != others[at]) {
          return Place.of(own.tables().get(0).entities()[0])
              .in(here.engine.catalog.layout(own.types()[at]))
              .differs("position among the shared values", own.ranks()[at], others[at]);
        }
      }
    }
    return null;
  }

  private @Nullable Difference compareAllocators() {
    LongList own = new LongList();
    LongList others = new LongList();
    int ownLimit = here.engine.allocator.copyTo(own);
    int otherLimit = there.engine.allocator.copyTo(others);
    for (int spawn = 1; spawn <= Math.max(own.size(), others.size()) + 1; spawn++) {
      long next = upcoming(own, ownLimit, spawn);
      long otherNext = upcoming(others, otherLimit, spawn);
      if (next != otherNext) {
        return Place.of(0)
            .differs("Upcoming handle number " + spawn, new Entity(next), new Entity(otherNext));
      }
    }
    return ownLimit == otherLimit
        ? null
        : Place.of(0).differs("The number of slots", ownLimit, otherLimit);
  }

  private static long upcoming(LongList free, int limit, int spawn) {
    int fresh = spawn - free.size();
    return fresh > 0 ? Handles.of(limit + fresh - 1, 1) : free.get(-fresh);
  }

  private static long[] handles(List<Section> sections) {
    LongList handles = new LongList();
    for (Section section : sections) {
      for (Table table : section.tables()) {
        handles.addAll(table.entities(), 0, table.size());
      }
    }
    handles.trim();
    return handles.array();
  }

  private static void requireSameTypes(Catalog own, Catalog other) {
    boolean same = own.typeCount() == other.typeCount();
    for (int type = 0; same && type < own.typeCount(); type++) {
      same = own.layout(type) == other.layout(type);
    }
    if (!same) {
      throw new IllegalArgumentException(
          "Cannot compare a world of the schema "
              + own.name()
              + " with one of "
              + other.name()
              + ". Load a save of one into a world of the other's schema, and compare those.");
    }
  }
}
