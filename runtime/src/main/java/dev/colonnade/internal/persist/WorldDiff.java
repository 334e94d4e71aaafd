package dev.colonnade.internal.persist;

import dev.colonnade.Difference;
import dev.colonnade.EntityList;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.world.SyncPoints;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Compares two worlds: their entities first, then what else each part has that decides their
 * future.
 */
public final class WorldDiff {
  private final WorldData here;
  private final WorldData there;
  private final ValueDiff values = new ValueDiff();

  private WorldDiff(WorldData here, WorldData there) {
    this.here = here;
    this.there = there;
  }

  public static Optional<Difference> between(SyncPoints here, SyncPoints there) {
    requireSameTypes(here.data.catalog, there.data.catalog);
    // Refused before either world has synced.
    there.gate.requireOpen("diff");
    here.sync("diff");
    there.sync("diff");
    try {
      Outline own = new Outline(here.data, true);
      Outline other = new Outline(there.data, true);
      Difference found =
          new WorldDiff(here.data, there.data).compareEntities(own.handles(), other.handles());
      for (Part part : Part.allOf(here.data)) {
        found = found != null ? found : part.diff(own, other);
      }
      return Optional.ofNullable(found);
    } catch (IOException failure) {
      throw new UncheckedIOException("A codec failed during diff.", failure);
    }
  }

  private @Nullable Difference compareEntities(long[] ownRows, long[] otherRows)
      throws IOException {
    long[] all = Arrays.copyOf(ownRows, ownRows.length + otherRows.length);
    System.arraycopy(otherRows, 0, all, ownRows.length, otherRows.length);
    Arrays.sort(all);
    Difference found = null;
    // Up to the first difference, each handle comes twice.
    for (int i = 0; found == null && i < all.length; i += 2) {
      boolean alive = here.entities.isAlive(all[i]);
      found =
          alive && there.entities.isAlive(all[i])
              ? compare(all[i])
              : either(Place.of(all[i]), alive, "alive", "not alive");
    }
    return found;
  }

  private @Nullable Difference compare(long entity) throws IOException {
    Difference found = null;
    for (int type = 0; found == null && type < here.catalog.typeCount(); type++) {
      if (!here.catalog.is(type, Layout.TRANSIENT | Layout.SINGLETON | Layout.EVENT)) {
        found =
            here.catalog.is(type, Layout.RELATION)
                ? compareEdges(entity, here.relations.of(type), there.relations.of(type))
                : compareComponent(entity, type);
      }
    }
    return found;
  }

  private @Nullable Difference compareComponent(long entity, int type) throws IOException {
    Layout<?> layout = here.catalog.layout(type);
    boolean has = here.entities.has(entity, type);
    if (has != there.entities.has(entity, type)) {
      return either(Place.of(entity).in(layout), has, "present", "absent");
    }
    if (!has) {
      return null;
    }
    if (layout.isEnableable()) {
      boolean enabled = here.entities.isEnabled(entity, type);
      if (enabled != there.entities.isEnabled(entity, type)) {
        return either(Place.of(entity).in(layout), enabled, "enabled", "disabled");
      }
    }
    if (!here.catalog.hasFields(type)) {
      return null;
    }
    return values.compare(
        Place.of(entity),
        here.entities.column(entity, type),
        here.entities.row(entity, type),
        there.entities.column(entity, type),
        there.entities.row(entity, type));
  }

  private @Nullable Difference compareEdges(long entity, Edges own, Edges others)
      throws IOException {
    for (int direction = Edges.OUT; direction <= Edges.IN; direction++) {
      int edge = own.first(entity, direction);
      int other = others.first(entity, direction);
      while (edge != 0
          && other != 0
          && own.otherEnd(edge, direction) == others.otherEnd(other, direction)) {
        Difference found =
            direction == Edges.OUT
                ? values.compare(
                    Place.ofEdge(entity, own.target(edge)),
                    own.payload,
                    edge,
                    others.payload,
                    other)
                : null;
        if (found != null) {
          return found;
        }
        edge = own.after(edge, direction);
        other = others.after(other, direction);
      }
      if (edge != 0 || other != 0) {
        return Place.of(entity)
            .in(own.payload.layout)
            .differs(
                direction == Edges.OUT ? "targets" : "sources",
                own.list(entity, direction, new EntityList()),
                others.list(entity, direction, new EntityList()));
      }
    }
    return null;
  }

  private static Difference either(Place place, boolean holdsHere, String yes, String no) {
    return holdsHere ? place.differs("", yes, no) : place.differs("", no, yes);
  }

  private static void requireSameTypes(Catalog own, Catalog other) {
    boolean same = own.typeCount() == other.typeCount();
    for (int type = 0; same && type < own.typeCount(); type++) {
      same = own.layout(type) == other.layout(type);
    }
    if (!same) {
      throw new IllegalArgumentException(
          String.format(
              "Cannot compare a world of the schema %s with one of %s. Load a save of one into a"
                  + " world of the other's schema, and compare those.",
              own.name, other.name));
    }
  }
}
