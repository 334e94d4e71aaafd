package dev.colonnade.internal.template;

import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.LongList;
import java.util.Arrays;
import java.util.List;

/**
 * Puts a template's rows and edges into a world, and tells nobody. It serves a prefab, a merge and
 * a load alike.
 */
public final class Installer {
  private final WorldData data;
  private final Placement placement;
  private final LongList instance = new LongList();
  private final IntList edgeRows = new IntList();
  private Values.Kept kept = Values.Kept.NONE;

  public Installer(WorldData data) {
    this.data = data;
    placement = new Placement(data);
  }

  /** {@return the handles of the latest instance, by position} */
  public long[] instance() {
    return instance.array();
  }

  /** Makes the room that {@link #prepare} needs outside the world. */
  public void reserveHandles(int count) {
    instance.resize(count);
  }

  /**
   * Begins an instance whose handles lie in an array, by number. If a shared value cannot be
   * hashed, this throws and no entity has changed.
   */
  public void prepare(Template template, long[] handles, int from, Values.Kept keeping) {
    int[] positions = template.positions;
    long[] byPosition = instance.resize(positions.length);
    for (int number = 0; number < positions.length; number++) {
      byPosition[positions[number]] = handles[from + number];
    }
    kept = keeping;
    placement.find(template, byPosition, keeping);
  }

  /** Makes the room that {@link #install} needs, given how many slots the handles reach. */
  public void reserve(Template template, int slots, boolean atSyncPoint) {
    for (Links links : template.relations) {
      edgesOf(links).reserve(links.sources().length, slots);
      edgeRows.resize(links.sources().length);
    }
    placement.reserve(template, atSyncPoint);
  }

  /** Gives back the room for edges, after {@link #reserve} has failed. */
  public void unreserve(Template template) {
    for (Links links : template.relations) {
      edgesOf(links).unreserve();
    }
  }

  /** Completes the instance. Between sync points, it replaces no array that a user may hold. */
  public void install(Template template, boolean atSyncPoint) {
    int step = 0;
    for (Group group : template.groups) {
      for (int position = group.start; position < group.end; position += group.step) {
        append(
            placement.table(template, group, step++),
            group,
            position,
            instance.array(),
            position,
            atSyncPoint);
      }
    }
    finish(template);
  }

  /** Completes the instance at a sync point, and leaves the template unusable. */
  public void installUsingUp(Template template) {
    int step = 0;
    for (Group group : template.groups) {
      long[] handles = Arrays.copyOfRange(instance.array(), group.start, group.end);
      step = useUp(template, group, handles, step);
    }
    finish(template);
  }

  /** Installs a save in a world without entities, given each group's handles, and uses both up. */
  public void load(Template template, List<long[]> handles) {
    placement.find(template, instance.array(), kept);
    instance.clear();
    int step = 0;
    for (int i = 0; i < template.groups.length; i++) {
      if (template.relations.length > 0) {
        instance.addAll(handles.get(i), 0, handles.get(i).length);
      }
      step = useUp(template, template.groups[i], handles.get(i), step);
    }
    finish(template);
  }

  /** Gives back the working memory. */
  public void trim() {
    placement.trim();
    instance.clear();
    instance.trim();
    edgeRows.clear();
    edgeRows.trim();
  }

  /** Installs a group whose arrays may be taken, and returns the step after its last. */
  private int useUp(Template template, Group group, long[] handles, int firstStep) {
    int step = firstStep;
    for (int position = group.start; position < group.end; position += group.step) {
      Table table = placement.table(template, group, step++);
      // Taking the arrays saves a copy, but not at the price of room that was reserved.
      if (table.size() == 0 && group.step == handles.length && group.step >= table.capacity() / 2) {
        adopt(table, group, handles);
      } else {
        append(table, group, position, handles, position - group.start, true);
      }
    }
    return step;
  }

  private void append(
      Table table, Group group, int position, long[] handles, int from, boolean atSyncPoint) {
    int first = table.size();
    int count = group.step;
    // First, because queries look at each entity as it is spawned.
    disable(table, group, position, first);
    if (atSyncPoint) {
      table.extend(count);
      System.arraycopy(handles, from, table.entities(), first, count);
      data.index.addRows(table.entities(), first, first + count, table.id());
    } else {
      table.reserveSpawns(count);
      for (int i = 0; i < count; i++) {
        data.entities.spawn(handles[from + i], table);
      }
    }
    int inColumns = Math.max(0, Math.min(count, table.capacity() - first));
    if (inColumns > 0) {
      copy(group, position, table, first, inColumns);
    }
    if (inColumns < count) {
      copy(group, position + inColumns, table, first + inColumns, count - inColumns);
    }
  }

  private void copy(Group group, int position, Table table, int row, int count) {
    Column[] columns = table.columnsAt(row);
    int to = table.localRow(row);
    for (int i = 0; i < columns.length; i++) {
      Cells cells = group.stored[i];
      int from = position - cells.start();
      Values values = cells.values();
      columns[i].copy(values.column, from, to, count);
      values.translate(from, count, columns[i], to, instance.array(), kept);
    }
  }

  private void adopt(Table table, Group group, long[] handles) {
    for (int i = 0; i < group.stored.length; i++) {
      Values values = group.stored[i].values();
      values.translate(0, handles.length, values.column, 0, instance.array(), kept);
      table.column(table.valueTypes[i]).swap(values.column);
    }
    table.adopt(handles, handles.length, handles.length);
    disable(table, group, group.start, 0);
    data.index.addRows(handles, 0, handles.length, table.id());
  }

  private static void disable(Table table, Group group, int position, int row) {
    for (int i = 0; i < group.enableable.length; i++) {
      Cells cells = group.enableable[i];
      int from = position - cells.start();
      table
          .disabled(table.enableableTypes[i])
          .include(cells.disabled(), from, from + group.step, row);
    }
  }

  private void finish(Template template) {
    if (template.shares) {
      placement.clear();
    }
    for (Links links : template.relations) {
      link(links);
      data.clock.changed();
    }
  }

  private void link(Links links) {
    Edges edges = edgesOf(links);
    long[] handles = instance.array();
    int count = links.sources().length;
    int[] rows = edgeRows.resize(count);
    for (int i = 0; i < count; i++) {
      rows[i] = edges.add(handles[links.sources()[i]], handles[links.targets()[i]]);
      edges.write(rows[i], links.payloads().column.columns(), i);
      links.payloads().translate(i, 1, edges.payload, rows[i], handles, kept);
    }
    for (int edge : links.incoming()) {
      edges.moveLast(rows[edge], Edges.IN);
    }
  }

  private Edges edgesOf(Links links) {
    return data.relations.of(links.typeIn(data.catalog));
  }
}
