package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.Archetype;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.template.Group;
import dev.colonnade.internal.template.Links;
import dev.colonnade.internal.template.Template;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.NoRoom;

/**
 * Adds up the room that the {@link Audience} needs to hear a bulk change, and makes it before
 * anything is changed.
 */
final class Reservation {
  private final WorldData data;
  private final Audience audience;
  private final IntList types = new IntList();
  private long[] valuesByType = new long[0];
  private long changes;
  private long termRows;
  private int gained;
  private int overwritten;

  Reservation(WorldData data, Audience audience) {
    this.data = data;
    this.audience = audience;
  }

  /** Makes room for new entities of an archetype, whose slots lie below a limit. */
  void makeForSpawns(Archetype archetype, int count, int slots) {
    if (audience.hearsArrival(archetype)) {
      begin();
      for (int type : archetype.types) {
        expect(ChangeKind.ADD, type, count);
        audience.indexes.reserve(type, count, slots);
      }
      audience.entries.expect(archetype, -1, count, this);
      makeInQueue();
    }
  }

  /** Makes room for an instance of a template, whose slots lie below a limit. */
  void makeForInstance(Template template, int slots) {
    begin();
    int[] arriving = new int[data.catalog.typeCount()];
    for (Group group : template.groups) {
      Archetype archetype = data.tables.archetypeOf(group.types);
      for (int type : archetype.components) {
        arriving[type] += group.end - group.start;
      }
      audience.entries.expect(archetype, -1, group.end - group.start, this);
    }
    for (Links links : template.relations) {
      arriving[links.typeIn(data.catalog)] = links.sources().length;
    }
    for (int type = 0; type < arriving.length; type++) {
      if (arriving[type] > 0) {
        expect(ChangeKind.ADD, type, arriving[type]);
        audience.indexes.reserve(type, arriving[type], slots);
      }
    }
    makeInQueue();
  }

  /** Starts a sum. */
  void begin() {
    while (types.size() > 0) {
      valuesByType[types.pop()] = 0;
    }
    changes = 0;
    termRows = 0;
    gained = 0;
    overwritten = 0;
  }

  /** Adds a change to one component of some entities, which go from one archetype to another. */
  void expectChange(ChangeKind kind, int type, Archetype from, Archetype to, int count) {
    expect(kind, type, count);
    if (kind != ChangeKind.REPLACE) {
      gained += kind == ChangeKind.ADD ? count : 0;
      audience.exits.expect(from, type, count, this);
      audience.entries.expect(to, type, count, this);
    } else if (audience.shadows.watches(type)) {
      overwritten += count;
      expect(ChangeKind.WRITE, type, count);
    }
  }

  /** Adds the rows that one query's hook gets. */
  void expectRows(int[] terms, int count) {
    changes += count;
    termRows += (long) count * terms.length;
    for (int type : terms) {
      expectValues(type, count);
    }
  }

  /** Makes the room for the changes to a component that have been added up. */
  void makeForChanges(int type) {
    if (gained > 0) {
      audience.indexes.reserve(type, gained, data.index.capacity());
    }
    audience.shadows.reserve(type, overwritten);
    makeInQueue();
  }

  /** Gives back what has been made, after memory ran out. */
  void giveBack() {
    NoRoom.giveBack(
        () -> audience.hooks.unreserve(types),
        audience.shadows::unreserve,
        audience.indexes::unreserve);
  }

  private void expect(ChangeKind kind, int type, int count) {
    if (audience.hooks.hears(kind, type)) {
      changes += count;
      expectValues(type, kind == ChangeKind.ADD || kind == ChangeKind.REMOVE ? count : 2L * count);
    }
  }

  private void expectValues(int type, long count) {
    if (valuesByType.length == 0) {
      valuesByType = new long[data.catalog.typeCount()];
    }
    if (valuesByType[type] == 0 && count > 0) {
      types.add(type);
    }
    valuesByType[type] += count;
  }

  private void makeInQueue() {
    audience.hooks.reserve(capped(changes));
    audience.hooks.termRows.reserve(capped(termRows));
    for (int i = 0; i < types.size(); i++) {
      audience.hooks.reserve(types.get(i), capped(valuesByType[types.get(i)]));
    }
  }

  private static int capped(long count) {
    return (int) Math.min(count, Handles.MAX_SLOTS);
  }
}
