package dev.colonnade.internal.persist;

import dev.colonnade.Difference;
import dev.colonnade.EntityList;
import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Compares one entity that is alive in two settled worlds. */
final class EntityDiff {
  private final StructuralChanges here;
  private final StructuralChanges there;
  private final ValueDiff values;

  EntityDiff(StructuralChanges here, StructuralChanges there, ValueDiff values) {
    this.here = here;
    this.there = there;
    this.values = values;
  }

  @Nullable Difference compare(long entity) throws IOException {
    Difference found = null;
    for (int type = 0; found == null && type < here.catalog.typeCount(); type++) {
      if (!here.catalog.is(type, Layout.TRANSIENT | Layout.SINGLETON)) {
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
    boolean has = here.storage.has(entity, type);
    if (has != there.storage.has(entity, type)) {
      return either(Place.of(entity).in(layout), has, "present", "absent");
    }
    if (!has) {
      return null;
    }
    if (layout.isEnableable()) {
      boolean enabled = here.storage.isEnabled(entity, type);
      if (enabled != there.storage.isEnabled(entity, type)) {
        return either(Place.of(entity).in(layout), enabled, "enabled", "disabled");
      }
    }
    if (!here.catalog.hasFields(type)) {
      return null;
    }
    return values.compare(
        Place.of(entity),
        column(here, entity, type),
        here.storage.row(entity, type),
        column(there, entity, type),
        there.storage.row(entity, type));
  }

  private @Nullable Difference compareEdges(long entity, Edges own, Edges others)
      throws IOException {
    for (int direction = Edges.OUT; direction <= Edges.IN; direction++) {
      int edge = own.first(entity, direction);
      int other = others.first(entity, direction);
      while (edge != 0
          && other != 0
          && end(own, edge, direction) == end(others, other, direction)) {
        Difference found =
            direction == Edges.OUT
                ? values.compare(
                    Place.ofEdge(entity, own.target(edge)),
                    own.payload(),
                    edge,
                    others.payload(),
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
            .in(own.payload().layout())
            .differs(
                direction == Edges.OUT ? "targets" : "sources",
                own.list(entity, direction, new EntityList()),
                others.list(entity, direction, new EntityList()));
      }
    }
    return null;
  }

  static Difference either(Place place, boolean holdsHere, String yes, String no) {
    return holdsHere ? place.differs("", yes, no) : place.differs("", no, yes);
  }

  private static long end(Edges edges, int edge, int direction) {
    return direction == Edges.OUT ? edges.target(edge) : edges.source(edge);
  }

  private static Column column(StructuralChanges engine, long entity, int type) {
    Table table = engine.storage.shape(entity);
    return table.hasColumn(type) ? table.column(type) : table.sharedValue(type).column();
  }
}
