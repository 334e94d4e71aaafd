package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Cell;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Visit;
import dev.colonnade.tests.model.schema.Components.Score;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** Writes values: by handle, through a walk's cell, and through refs that are held for later. */
public final class Values {
  private static final int HELD = 8;

  private record Held(Entity entity, Cell cell) {}

  private final Lockstep both;
  private final Deque<Held> live = new ArrayDeque<>();
  private List<Held> stale = List.of();

  Values(Lockstep both) {
    this.both = both;
  }

  public void set(Entity entity, Kind kind, int n) {
    Record value = kind.value(n, entity);
    if (runsIf(has(entity, kind), () -> kind.set(both.world, entity, value))) {
      both.model.set(entity, kind, value);
    }
  }

  /** Writes the payload of a living entity's first edge, or of one that is missing. */
  public void setPayload(Entity source, Link link, int n) {
    Map<Entity, Record> edges =
        both.state().isAlive(source) ? both.state().targets(source, link) : Map.of();
    Entity target = edges.keySet().stream().findFirst().orElse(source);
    if (runsIf(!edges.isEmpty(), () -> link.set(both.world, source, target, n))) {
      edges.put(target, link.value(n));
    }
  }

  public void setScore(int n) {
    both.world.scoreRef().points(n);
    both.state().score = new Score(n);
  }

  public void holdRef(Entity entity, Kind kind) {
    runsIf(has(entity, kind), () -> hold(entity, kind.ref(both.world, entity)));
  }

  /** Holds the ref of a query's independent cursor. */
  public void holdCursor(Entity entity, Selection selection) {
    Visit visit = both.probes.get(selection).lookup().apply(entity);
    if (visit != null && visit.cell() != null) {
      hold(entity, visit.cell());
    }
  }

  /** Writes through every held ref. One from before a sync point must throw. */
  public void useRefs(int n) {
    live.forEach(held -> write(held.entity, held.cell, n));
    for (Held held : stale) {
      Record value = held.cell.kind().value(n, held.entity);
      assertThrows(IllegalStateException.class, () -> held.cell.writer().accept(value));
    }
    stale = List.of();
  }

  /** Writes through the cell of the row that a walk is at, if it has one that is still valid. */
  public void writeInWalk(Scope scope, int n) {
    if (scope.cell() != null && scope.since() == both.syncPoints.crossed()) {
      write(scope.subject(), scope.cell(), n);
    }
  }

  /** Reads and writes a cell. If its component has been removed, the write must affect nothing. */
  private void write(Entity entity, Cell cell, int n) {
    Record current = both.state().find(entity, cell.kind());
    if (current != null) {
      assertEquals(current, cell.reader().get(), () -> "the value at the address of " + entity);
    }
    Record value = cell.kind().value(n, entity);
    cell.writer().accept(value);
    both.model.set(entity, cell.kind(), value);
  }

  void expireRefs() {
    if (!live.isEmpty()) {
      stale = List.copyOf(live);
      live.clear();
    }
  }

  void forgetRefs() {
    live.clear();
  }

  private void hold(Entity entity, Cell cell) {
    live.add(new Held(entity, cell));
    if (live.size() > HELD) {
      live.remove();
    }
  }

  private boolean has(Entity entity, Kind kind) {
    return both.state().find(entity, kind) != null;
  }

  /** Makes a call that must throw unless it is valid, and returns whether it is. */
  private static boolean runsIf(boolean valid, Runnable call) {
    if (valid) {
      call.run();
    } else {
      assertThrows(IllegalArgumentException.class, call::run);
    }
    return valid;
  }
}
