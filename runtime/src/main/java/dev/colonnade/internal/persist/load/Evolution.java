package dev.colonnade.internal.persist.load;

import dev.colonnade.SavedValue;
import dev.colonnade.internal.persist.format.SavedType;
import dev.colonnade.internal.persist.load.SavedTable.Member;
import dev.colonnade.internal.storage.SharedValues;
import dev.colonnade.internal.storage.UnhashableValue;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.TypeSet;
import dev.colonnade.internal.template.Cells;
import dev.colonnade.internal.template.Group;
import dev.colonnade.internal.template.Links;
import dev.colonnade.internal.template.Template;
import dev.colonnade.internal.template.Values;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** Reads one save and fits it to a schema. All of users' codecs and migrations run here. */
public final class Evolution {
  private final Catalog catalog;
  private final Losses losses;
  private final Routes routes;
  private final Map<SavedType, Column> pools = new LinkedHashMap<>();
  private final Map<String, SavedRows> savedSingletons = new HashMap<>();
  private final Map<Column, Values> staged = new LinkedHashMap<>();
  private Function<Column, Values> staging = Values::untranslated;

  public Evolution(Catalog catalog, LoadRules rules) {
    this.catalog = catalog;
    losses = new Losses(rules);
    routes = new Routes(catalog, rules, losses);
  }

  /** {@return a save whose entities keep their handles} */
  public StagedWorld readWorld(InputStream in) throws IOException {
    SavedWorld saved = open(in);
    Map<Integer, Column> singletons = new TreeMap<>();
    for (SavedRows value : saved.singletons) {
      for (Route route : routes.of(value.type())) {
        put(singletons, route, convert(route, value));
      }
    }
    Template entities = stage(saved, new int[0], new SharedValues());
    List<long[]> handles = new ArrayList<>();
    saved.tables.forEach(table -> handles.add(table.handles()));
    return new StagedWorld(saved.time, saved.slots, singletons, entities, handles);
  }

  /**
   * {@return a save's entities in the order of their handles} Its singletons are not looked at.
   *
   * @param others the shared values that its own must be comparable with
   */
  public Template readTemplate(InputStream in, SharedValues others) throws IOException {
    SavedWorld saved = open(in);
    staging = column -> Values.translated(column, saved.slots::positionOf);
    return stage(saved, saved.slots.positionsByHandle(), others);
  }

  /** Groups the shared values that have been read, on trial, with some others. */
  private void requireHashable(SharedValues others) throws IOException {
    SharedValues arriving = new SharedValues();
    try {
      for (Column values : staged.keySet()) {
        for (int row = 0; values.layout.isShared() && row < values.capacity(); row++) {
          others.intern(values, row);
          arriving.retain(arriving.intern(values, row));
        }
      }
    } catch (UnhashableValue failure) {
      throw new IOException(failure.getMessage(), failure.getCause());
    }
  }

  private SavedWorld open(InputStream in) throws IOException {
    SavedWorld saved = new SavedWorld(in);
    for (SavedRows value : saved.singletons) {
      savedSingletons.put(value.type().name, value);
    }
    return saved;
  }

  private Template stage(SavedWorld saved, int[] positions, SharedValues others)
      throws IOException {
    Group[] groups = new Group[saved.tables.size()];
    for (int i = 0; i < groups.length; i++) {
      groups[i] = stage(saved.tables.get(i), i == 0 ? 0 : groups[i - 1].end);
    }
    Map<Integer, Links> relations = new TreeMap<>();
    for (SavedEdges edges : saved.relations) {
      for (Route route : routes.of(edges.payloads().type())) {
        put(relations, route, edges.toLinks(stage(convert(route, edges.payloads())), saved.slots));
        check(edges, route.type(), saved.slots);
      }
    }
    losses.requireNone(catalog.name);
    requireHashable(others);
    Values[] shared =
        pools.values().stream()
            .filter(pool -> pool.layout.isShared())
            .map(this::stage)
            .toArray(Values[]::new);
    Links[] links =
        relations.values().stream().filter(each -> each.sources().length > 0).toArray(Links[]::new);
    return new Template(catalog, false, positions, groups, shared, links);
  }

  private Group stage(SavedTable table, int start) throws IOException {
    Map<Integer, Cells> components = new TreeMap<>();
    BitSet types = new BitSet();
    for (Member member : table.components()) {
      for (Route route : routes.of(member.values().type())) {
        put(components, route, stage(table, start, member, route));
        types.set(route.type());
      }
    }
    for (SavedType relation : table.relations()) {
      for (Route route : routes.of(relation)) {
        types.set(route.type());
      }
    }
    return new Group(
        new TypeSet(catalog.layoutsOf(types.stream().toArray())),
        start,
        start + table.handles().length,
        components.values().toArray(new Cells[0]));
  }

  private Cells stage(SavedTable table, int start, Member member, Route route) throws IOException {
    Column values = valuesOf(table, member, route);
    boolean isPool = values == pools.get(member.values().type());
    return new Cells(
        stage(values), start, isPool ? member.sharedRow() : Cells.UNSHARED, member.disabled());
  }

  private Values stage(Column column) {
    return staged.computeIfAbsent(column, staging);
  }

  /** {@return a value for each row of a table, or the pool of a type that is still shared} */
  private Column valuesOf(SavedTable table, Member member, Route route) throws IOException {
    int rows = table.handles().length;
    if (route instanceof Route.Migrated migrated) {
      Map<String, Member> siblings = table.componentsByName();
      return migrated.convert(rows, row -> valueOf(siblings, member, row));
    }
    Layout<?> layout = catalog.layout(route.type());
    SavedType type = member.values().type();
    if (!layout.isEnableable() && !member.disabled().isEmpty()) {
      losses.add(type.name + "#disabled", "the component is no longer enableable");
    }
    if (member.sharedRow() == Cells.UNSHARED) {
      return convert(route, member.values());
    }
    Column pool = pools.get(type);
    if (pool == null) {
      pool = convert(route, member.values());
      pools.put(type, pool);
    }
    if (layout.isShared()) {
      return pool;
    }
    Column copies = new Column(layout, rows);
    copies.fill(0, rows, pool.columns(), member.sharedRow());
    return copies;
  }

  private Column convert(Route route, SavedRows rows) throws IOException {
    return route instanceof Route.Migrated migrated
        ? migrated.convert(rows.count(), row -> new SavedRow(rows, row, this::singleton))
        : ((Route.Matched) route).match().convert(rows);
  }

  private void check(SavedEdges edges, int type, SavedSlots slots) throws IOException {
    if (catalog.is(type, Layout.EXCLUSIVE)) {
      edges.requireExclusive(catalog.layout(type).name());
    }
    if (type == Catalog.CHILD_OF) {
      edges.requireNoCycle(slots.limit);
    }
  }

  private SavedValue valueOf(Map<String, Member> siblings, Member member, int row) {
    return new SavedRow(member.values(), member.rowOf(row), name -> sibling(siblings, row, name));
  }

  private Optional<SavedValue> sibling(Map<String, Member> siblings, int row, String name) {
    Member member = siblings.get(name);
    return member == null ? singleton(name) : Optional.of(valueOf(siblings, member, row));
  }

  private Optional<SavedValue> singleton(String name) {
    return Optional.ofNullable(savedSingletons.get(name))
        .map(value -> new SavedRow(value, 0, this::singleton));
  }

  private <V> void put(Map<Integer, V> byType, Route route, V value) throws IOException {
    if (byType.put(route.type(), value) != null) {
      throw new IOException(
          String.format(
              "Two values from the saved %s would become the same %s, and one would be lost. Give"
                  + " it only one former name or migration that applies, and read the other type"
                  + " through SavedValue.sibling.",
              String.join(" and ", routes.sourcesOf(route.type())),
              catalog.layout(route.type()).name()));
    }
  }
}
