package dev.colonnade.internal.world;

import dev.colonnade.TableInfo;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.StoredValues;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes a world or an entity as text. */
public final class Descriptions {
  private static final int MOST_EDGES = 16;

  private record Size(
      List<String> components,
      List<String> sharedValues,
      String text,
      int rows,
      int capacity,
      long bytes)
      implements TableInfo {
    @Override
    public String toString() {
      return text + ": " + rows + " of " + capacity + " rows, " + bytes + " bytes";
    }
  }

  private final WorldData data;

  public Descriptions(WorldData data) {
    data.requireSound();
    this.data = data;
  }

  /** {@return the tables that hold rows or memory, in walk order} */
  public List<TableInfo> tables() {
    List<TableInfo> infos = new ArrayList<>();
    for (Table table : data.tables.inOrder()) {
      if (table.size() > 0 || table.capacity() > 0) {
        infos.add(sizeOf(table));
      }
    }
    return Collections.unmodifiableList(infos);
  }

  public String world() {
    List<TableInfo> tables = tables();
    StringBuilder text = new StringBuilder(data.catalog.name);
    text.append(" world: ").append(data.index.count()).append(" entities in ");
    text.append(tables.size()).append(" tables, ");
    text.append(tables.stream().mapToLong(TableInfo::bytes).sum()).append(" bytes\n  ");
    text.append(data.singletons.time);
    for (int type : data.singletons.types) {
      text.append("\n  ").append(value(type, data.singletons.column(type).columns(), 0));
    }
    for (TableInfo table : tables) {
      text.append("\n  ").append(table);
    }
    return text.toString();
  }

  public String entity(long entity) {

    StringBuilder text = new StringBuilder(Handles.text(entity));
    if (!data.entities.isAlive(entity)) {
      return text.append(" is not alive").toString();
    }
    for (int type : data.entities.shape(entity).archetype.components) {
      text.append("\n  ");
      text.append(
          value(type, data.entities.columns(entity, type), data.entities.row(entity, type)));
      if (data.catalog.is(type, Layout.ENABLEABLE) && !data.entities.isEnabled(entity, type)) {
        text.append(" (disabled)");
      }
    }
    for (Edges edges : data.relations.all) {
      appendEdges(text, edges, entity, Edges.OUT);
      appendEdges(text, edges, entity, Edges.IN);
    }
    return text.toString();
  }

  private void appendEdges(StringBuilder text, Edges edges, long entity, int direction) {
    int count = 0;
    for (int edge = edges.first(entity, direction);
        edge != 0;
        edge = edges.after(edge, direction)) {
      if (count++ < MOST_EDGES) {
        text.append("\n  ").append(value(edges.type, edges.payload.columns(), edge));
        text.append(direction == Edges.OUT ? " to " : " from ");
        text.append(Handles.text(edges.otherEnd(edge, direction)));
      }
    }
    if (count > MOST_EDGES) {
      text.append("\n  and ").append(count - MOST_EDGES).append(" more");
    }
  }

  private TableInfo sizeOf(Table table) {
    List<String> names = new ArrayList<>();
    List<String> shared = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    for (int type : table.archetype.types) {
      String name = data.catalog.layout(type).name();
      names.add(name);
      if (data.catalog.is(type, Layout.SHARED)) {
        name = value(type, table.sharedValue(type).column.columns(), 0);
        shared.add(name);
      }
      labels.add(name);
    }
    int capacity = Math.max(table.capacity(), table.entities().length);
    return new Size(
        Collections.unmodifiableList(names),
        Collections.unmodifiableList(shared),
        labels.toString(),
        table.size(),
        capacity,
        table.bytes());
  }

  private String value(int type, Object columns, int row) {
    Layout<?> layout = data.catalog.layout(type);
    return data.catalog.hasFields(type) ? StoredValues.text(layout, columns, row) : layout.name();
  }
}
