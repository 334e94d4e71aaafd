package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Cell;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Samples;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Single;
import dev.colonnade.tests.model.access.Visit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Writes values: by handle, through a walk's cell, and through refs that are held for later. */
public final class Values {
  private static final int HELD = 8;

  /** The ways to write a value by its handle. */
  public enum Pen {
    SETTER,
    BY_TYPE,
    DOOR,
    REF
  }

  private record Held(IntConsumer write, Runnable misuse) {}

  private final Lockstep both;
  private final Deque<Held> live = new ArrayDeque<>();
  private List<Held> stale = List.of();

  Values(Lockstep both) {
    this.both = both;
  }

  public void set(Entity entity, Kind kind, Pen pen, int n) {
    set(entity, kind, pen, kind.value(n, entity));
  }

  /** Writes something that is not, or is only just, a change. */
  public void retouch(Entity entity, Kind kind, Pen pen, int n) {
    Record current = both.state().find(entity, kind);
    if (current != null && n % 2 == 0) {
      set(entity, kind, pen, Samples.twin(current));
    } else if (current != null) {
      set(entity, kind, pen, n);
      set(entity, kind, pen, current);
    }
  }

  public void set(Single single, Pen pen, int n) {
    Record value = n % 4 == 0 ? Samples.twin(both.state().find(single)) : single.value(n);
    if (pen == Pen.REF) {
      single.ref(both.world).accept(value);
    } else if (pen == Pen.DOOR) {
      both.door.dynamic().setSingleton(both.door.value(value));
    } else {
      single.set(both.world, value);
    }
    both.model.set(single, value);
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

  /** Holds the ref of a query's first match. */
  public void holdFirst(Selection selection) {
    Visit visit = both.probes.get(selection).first().get();
    if (visit != null && visit.cell() != null) {
      hold(visit.row().entity(), visit.cell());
    }
  }

  public void holdRef(Single single) {
    Consumer<Record> ref = single.ref(both.world);
    hold(
        new Held(
            n -> {
              ref.accept(single.value(n));
              both.model.set(single, single.value(n));
            },
            () -> ref.accept(single.initial())));
  }

  /** Writes through every held ref. One from before a sync point must throw. */
  public void useRefs(int n) {
    live.forEach(held -> held.write.accept(n));
    stale.forEach(held -> assertThrows(IllegalStateException.class, held.misuse::run));
    stale = List.of();
  }

  /** Writes through the cell of the row that a walk is at, if it has one that is still valid. */
  public void writeInWalk(Scope scope, int n) {
    if (scope.cell() != null && scope.since() == both.syncPoints.crossed()) {
      write(scope.subject(), scope.cell(), n);
    }
  }

  private void set(Entity entity, Kind kind, Pen pen, Record value) {
    Runnable call =
        switch (pen) {
          case SETTER -> () -> kind.set(both.world, entity, value);
          case BY_TYPE -> () -> kind.setByType(both.world, entity, value);
          case DOOR -> () -> both.door.set(entity, value);
          case REF -> () -> kind.ref(both.world, entity).writer().accept(value);
        };
    Record current = both.state().find(entity, kind);
    if (runsIf(current != null, call)) {
      both.model.set(entity, kind, pen == Pen.REF ? Cell.afterWrite(current, value) : value);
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
    both.model.set(entity, cell.kind(), Cell.afterWrite(current, value));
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
    hold(
        new Held(
            n -> write(entity, cell, n), () -> cell.writer().accept(cell.kind().value(0, entity))));
  }

  private void hold(Held held) {
    live.add(held);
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
