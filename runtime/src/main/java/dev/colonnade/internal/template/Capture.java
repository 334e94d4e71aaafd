package dev.colonnade.internal.template;

import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.LongIntMap;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.Field;
import dev.colonnade.spi.Layout;

/** Copies living entities out of a world, which it only reads, without what is transient. */
public final class Capture {
  private final WorldData data;
  private final Catalog catalog;
  private final Entities entities;
  private final LongList members = new LongList();
  private final LongIntMap numbersFromOne = new LongIntMap();

  public Capture(WorldData data) {
    this.data = data;
    catalog = data.catalog;
    entities = data.entities;
  }

  /** Includes an entity, and returns false if it was included already. */
  public boolean include(long entity) {
    if (numberOf(entity) >= 0) {
      return false;
    }
    members.add(entity);
    numbersFromOne.put(entity, members.size());
    return true;
  }

  /** Includes all that would be destroyed with the entities so far, in that order. */
  public void includeCascade() {
    for (int i = 0; i < members.size(); i++) {
      for (Edges edges : data.relations.all) {
        int edge =
            catalog.is(edges.type, Layout.CASCADE) ? edges.first(members.get(i), Edges.IN) : 0;
        for (; edge != 0; edge = edges.after(edge, Edges.IN)) {
          include(edges.source(edge));
        }
      }
    }
  }

  public Template toTemplate() {
    Assembly assembly = new Assembly(catalog);
    for (int number = 0; number < members.size(); number++) {
      addComponents(number, assembly);
    }
    for (Edges edges : data.relations.all) {
      if (!catalog.is(edges.type, Layout.TRANSIENT)) {
        addEdges(edges, assembly);
      }
    }
    return assembly.build(members.size(), this::numberOf, Capture::resetTransientFields);
  }

  private void addComponents(int number, Assembly assembly) {
    long entity = members.get(number);
    for (int type : entities.shape(entity).archetype.components) {
      if (!catalog.is(type, Layout.TRANSIENT)) {
        assembly.add(number, type, entities.findColumn(entity, type), entities.row(entity, type));
        assembly.setEnabled(number, type, entities.shows(entity, type));
      }
    }
  }

  private void addEdges(Edges edges, Assembly assembly) {
    LongIntMap addedFromOne = new LongIntMap();
    for (int source = 0; source < members.size(); source++) {
      int edge = edges.first(members.get(source), Edges.OUT);
      for (; edge != 0; edge = edges.after(edge, Edges.OUT)) {
        int target = numberOf(edges.target(edge));
        if (target >= 0) {
          addedFromOne.put(
              edge, 1 + assembly.link(source, target, edges.type, edges.payload, edge));
        }
      }
    }
    for (int target = 0; target < members.size(); target++) {
      int edge = edges.first(members.get(target), Edges.IN);
      for (; edge != 0; edge = edges.after(edge, Edges.IN)) {
        if (addedFromOne.get(edge) > 0) {
          assembly.arrive(edges.type, addedFromOne.get(edge) - 1);
        }
      }
    }
  }

  private int numberOf(long entity) {
    return numbersFromOne.get(entity) - 1;
  }

  private static void resetTransientFields(Column column) {
    int rows = column.capacity();
    for (int i = 0; i < column.layout.columns().size(); i++) {
      Field field = column.layout.columns().get(i);
      if (field.isTransient()) {
        System.arraycopy(field.newArray(rows), 0, column.array(i), 0, rows);
        column.fillDefault(i, 0, rows);
      }
    }
  }
}
