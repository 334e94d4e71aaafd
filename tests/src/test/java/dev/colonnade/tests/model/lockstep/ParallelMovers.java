package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.colonnade.Entity;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.model.access.BatchVisitors;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Row;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Visit;
import dev.colonnade.tests.model.access.Visitors;
import dev.colonnade.tests.model.reference.ModelBuffer;
import dev.colonnade.tests.model.reference.Operands;
import dev.colonnade.tests.model.reference.Verb;
import dev.colonnade.tests.model.schema.ArenaCommands;
import dev.colonnade.tests.model.schema.Components.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/**
 * A parallel system that writes and records. The workers only note what they did; the model follows
 * afterwards, in the visit order that one thread would have had.
 */
final class ParallelMovers {
  private static final int MANY_ROWS = 500;
  private static final long HEAD_START_NANOS = 10_000_000;

  private record Call(Verb verb, Operands with, List<Entity> returned) {}

  private record Done(Row row, List<Call> calls) {}

  private final Lockstep both;
  private final boolean hasWorkers;
  private final Map<Entity, Done> done = new ConcurrentHashMap<>();
  private ParallelWork work;
  private List<Entity> visitOrder;

  ParallelMovers(Lockstep both, int workers) {
    this.both = both;
    hasWorkers = workers > 1;
  }

  SystemTask task(boolean inBatches) {
    return inBatches
        ? new BatchVisitors((rows, commands) -> rows.forEach(row -> visit(row, commands)))
            .parallelMovers()
        : new Visitors(this::visit).parallelMovers();
  }

  void use(ParallelWork work) {
    this.work = work;
  }

  void begin() {
    done.clear();
    visitOrder = both.probes.entities(Selection.MOVERS);
  }

  void finish(ModelBuffer buffer) {
    assertEquals(Set.copyOf(visitOrder), done.keySet(), "visited in parallel");
    for (Entity entity : visitOrder) {
      Done visit = done.get(entity);
      assertEquals(both.state().row(entity, Selection.MOVERS), visit.row);
      both.model.set(entity, Kind.POSITION, moved(visit.row));
      visit.calls.forEach(call -> both.edits.recorded(buffer, call.verb, call.with, call.returned));
    }
  }

  private void visit(Visit visit, ArenaCommands commands) {
    Entity entity = visit.row().entity();
    Entity first = visitOrder.get(0);
    if (hasWorkers && visitOrder.size() > MANY_ROWS && entity.equals(first)) {
      // On a busy machine the partitions would otherwise run in order, and hide a missing wait.
      LockSupport.parkNanos(HEAD_START_NANOS);
    }
    visit.cell().writer().accept(moved(visit.row()));
    List<Call> calls = new ArrayList<>();
    if (entity.index() % work.period() == 0) {
      Operands with = new Operands(entity, first, entity.index());
      for (Verb verb : work.verbs()) {
        List<Entity> returned = verb.call(commands, both.probes, with);
        calls.add(new Call(verb, with, returned));
        if (verb.spawns() > 0 && !returned.isEmpty()) {
          with = new Operands(returned.get(0), entity, entity.index());
        }
      }
    }
    assertNull(done.put(entity, new Done(visit.row(), calls)), "visited twice");
  }

  /** Some stay where they are, so that not every write is a change. */
  private static Position moved(Row row) {
    Position position = (Position) row.values().get(0);
    return new Position(position.x() + row.entity().index() % 3, position.y());
  }
}
