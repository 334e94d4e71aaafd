package dev.colonnade.internal.persist.load;

import dev.colonnade.SavedValue;
import dev.colonnade.internal.persist.format.SavedType;
import dev.colonnade.internal.persist.load.SavedTable.Member;
import dev.colonnade.internal.persist.load.StagedWorld.Cells;
import dev.colonnade.internal.persist.load.StagedWorld.Links;
import dev.colonnade.internal.persist.load.StagedWorld.Rows;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Reads one save and fits it to a schema. All of users' codecs and migrations run here. */
public final class Evolution {
  private final Catalog catalog;
  private final Losses losses;
  private final Routes routes;
  private final Map<SavedType, Column> pools = new LinkedHashMap<>();
  private final Map<String, SavedRows> savedSingletons = new HashMap<>();

  public Evolution(Catalog catalog, LoadRules rules) {
    this.catalog = catalog;
    losses = new Losses(rules);
    routes = new Routes(catalog, rules, losses);
  }

  /** {@return a save in the schema's types} Its singletons are looked at only if wanted. */
  public StagedWorld read(InputStream in, boolean withSingletons) throws IOException {
    SavedWorld saved = new SavedWorld(in);
    for (SavedRows value : saved.singletons) {
      savedSingletons.put(value.type().name, value);
    }
    Map<Integer, Column> singletons = new TreeMap<>();
    if (withSingletons) {
      for (SavedRows value : saved.singletons) {
        for (Route route : routes.of(value.type())) {
          put(singletons, route, convert(route, value));
        }
      }
    }
    List<Rows> tables = new ArrayList<>();
    for (SavedTable table : saved.tables) {
      tables.add(stage(table));
    }
    Map<Integer, Links> relations = new TreeMap<>();
    for (SavedEdges edges : saved.relations) {
      for (Route route : routes.of(edges.payloads().type())) {
        put(relations, route, new Links(edges, convert(route, edges.payloads())));
        check(edges, route.type(), saved.slots);
      }
    }
    losses.requireNone(catalog.name);
    List<Column> shared = new ArrayList<>(pools.values());
    shared.removeIf(pool -> !pool.layout.isShared());
    return new StagedWorld(saved.time, saved.slots, singletons, shared, tables, relations);
  }

  private Rows stage(SavedTable table) throws IOException {
    Map<Integer, Cells> components = new TreeMap<>();
    IntList types = new IntList();
    for (Member member : table.components()) {
      for (Route route : routes.of(member.values().type())) {
        put(components, route, stage(table, member, route));
        types.add(route.type());
      }
    }
    for (SavedType relation : table.relations()) {
      for (Route route : routes.of(relation)) {
        types.add(route.type());
      }
    }
    return new Rows(table.handles(), Arrays.copyOf(types.array(), types.size()), components);
  }

  private Cells stage(SavedTable table, Member member, Route route) throws IOException {
    int rows = table.handles().length;
    if (route instanceof Route.Migrated migrated) {
      Map<String, Member> siblings = table.componentsByName();
      Column values = migrated.convert(rows, row -> valueOf(siblings, member, row));
      return new Cells(values, SavedTable.UNSHARED, member.disabled());
    }
    Layout<?> layout = catalog.layout(route.type());
    SavedType type = member.values().type();
    if (!layout.isEnableable() && !member.disabled().isEmpty()) {
      losses.add(type.name + "#disabled", "the component is no longer enableable");
    }
    if (member.sharedRow() == SavedTable.UNSHARED) {
      return new Cells(convert(route, member.values()), SavedTable.UNSHARED, member.disabled());
    }
    Column pool = pools.get(type);
    if (pool == null) {
      pool = convert(route, member.values());
      pools.put(type, pool);
    }
    if (layout.isShared()) {
      return new Cells(pool, member.sharedRow(), member.disabled());
    }
    Column copies = new Column(layout);
    copies.resize(rows, 0);
    copies.fill(0, rows, pool.columns(), member.sharedRow());
    return new Cells(copies, SavedTable.UNSHARED, member.disabled());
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
