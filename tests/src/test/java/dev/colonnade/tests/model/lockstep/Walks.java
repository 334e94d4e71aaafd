package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Lists;
import dev.colonnade.tests.model.access.Probe;
import dev.colonnade.tests.model.access.Row;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Visit;
import dev.colonnade.tests.model.reference.ModelState;
import dev.colonnade.tests.model.reference.WalkCheck;
import dev.colonnade.tests.model.reference.WalkOrder;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Runs loops over queries, their batches and their snapshots. */
public final class Walks {
  private record Copy(Iterable<Visit> snapshot, List<Row> expected) {}

  /** Leaves a forEach early. */
  private static final class Leaving extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final Lockstep both;
  private final Map<Selection, Copy> copies = new EnumMap<>(Selection.class);
  private List<Entity> lastShuffle = List.of();

  Walks(Lockstep both) {
    this.both = both;
  }

  /** Checks the answers that a query gives without a walk. */
  public void ask(Selection selection) {
    Probe probe = both.probes.get(selection);
    int matches = both.state().matching(selection).size();
    Visit first = probe.first().get();
    assertEquals(matches, probe.query().count(), () -> "the count of " + selection);
    assertEquals(matches == 0, probe.query().isEmpty(), () -> selection + " is empty");
    assertEquals(
        matches == 0 ? null : both.state().row(both.probes.entities(selection).get(0), selection),
        first == null ? null : first.row(),
        () -> "the first of " + selection);
  }

  public void loop(Selection selection, WalkOrder order, Body body) {
    Probe probe = both.probes.get(selection);
    if (order == WalkOrder.FOR_EACH) {
      forEach(probe, new WalkCheck(both.state(), selection, order), body);
      return;
    }
    Iterable<Visit> visits =
        switch (order) {
          case ROWS, FOR_EACH -> probe.rows();
          case SORTED -> probe.sorted();
          case SORTED_BY_TWO_KEYS -> probe.sortedByTwoKeys();
          case SHUFFLED -> probe.shuffled();
          case PARENTS_FIRST -> probe.parentsFirst();
        };
    WalkCheck check = new WalkCheck(both.state(), selection, order);
    if (order == WalkOrder.SHUFFLED) {
      check.expectOrder(shuffleEveryone());
    }
    walk(
        visits.iterator(),
        check,
        body,
        visit -> {
          check.visit(visit.row());
          return List.of(visit);
        });
  }

  /** One draw keeps any two entities in one order, wherever they lie and whoever else there is. */
  private List<Entity> shuffleEveryone() {
    List<Entity> shuffle =
        Lists.of(both.probes.get(Selection.ANYONE).shuffled()).stream()
            .map(visit -> visit.row().entity())
            .toList();
    assertEquals(
        lastShuffle.stream().filter(both.state()::isAlive).toList(),
        shuffle.stream().filter(Set.copyOf(lastShuffle)::contains).toList(),
        "the order of those that were in the last shuffle too");
    lastShuffle = shuffle;
    return shuffle;
  }

  private void forEach(Probe probe, WalkCheck check, Body body) {
    long began = both.syncPoints.crossed();
    int[] row = {0};
    try {
      probe
          .forEach()
          .accept(
              visit -> {
                assertEquals(began, both.syncPoints.crossed(), "a visit after a sync point");
                check.visit(visit.row());
                Scope scope = new Scope(visit.row().entity(), visit.cell(), began);
                boolean ran = body.runAt(row[0], both, scope);
                if (ran && both.syncPoints.crossed() == began) {
                  check.worldChanged();
                  check.readAgain(visit);
                }
                if (body.leavesAfter(row[0]++)) {
                  throw new Leaving();
                }
              });
    } catch (Leaving early) {
      return;
    } catch (IllegalStateException stale) {
      if (both.syncPoints.crossed() == began || !stale.getMessage().contains("This cursor or")) {
        throw stale;
      }
      return;
    }
    assertEquals(began, both.syncPoints.crossed(), "a walk outlived a sync point");
    check.finish();
  }

  public void batches(Selection selection, Body body) {
    List<Iterator<List<Visit>>> begun = new ArrayList<>();
    both.syncPoints.mayCross(
        () -> begun.add(both.probes.get(selection).batches().get().iterator()));
    if (begun.isEmpty()) {
      return; // A hook threw.
    }
    WalkCheck check = new WalkCheck(both.state(), selection, WalkOrder.ROWS);
    ModelState atStart = both.state().copy();
    walk(
        begun.get(0),
        check,
        body,
        batch -> {
          assertFalse(batch.isEmpty(), "a batch is empty");
          batch.forEach(visit -> check.visitInBatch(visit.row(), atStart));
          return batch;
        });
  }

  /** Checks that the query's last snapshot has outlived all that happened since, and refills it. */
  public void snapshot(Selection selection) {
    if (copies.containsKey(selection)) {
      check(copies.get(selection));
    }
    List<Row> expected =
        both.probes.entities(selection).stream()
            .map(entity -> both.state().row(entity, selection))
            .toList();
    Copy copy = new Copy(both.probes.get(selection).snapshot().get(), expected);
    copies.put(selection, copy);
    check(copy);
  }

  private static void check(Copy copy) {
    List<Visit> visits = Lists.of(copy.snapshot);
    assertEquals(copy.expected, visits.stream().map(Visit::row).toList(), "a snapshot");
  }

  /** Runs a body at each row that an iterator hands out, singly or in batches. */
  private <T> void walk(
      Iterator<T> iterator, WalkCheck check, Body body, Function<T, List<Visit>> checkedRows) {
    long began = both.syncPoints.crossed();
    int row = 0;
    while (iterator.hasNext()) {
      List<Visit> visits = checkedRows.apply(iterator.next());
      // The look ahead ends a finished walk's cursor, so it is only made where more is due.
      if (body.looksAhead() && check.expectsMore()) {
        assertTrue(iterator.hasNext(), "a walk ended early");
      }
      for (Visit visit : visits) {
        boolean ran = body.runAt(row, both, new Scope(visit.row().entity(), visit.cell(), began));
        if (both.syncPoints.crossed() != began) {
          assertThrows(IllegalStateException.class, iterator::hasNext, "a walk after a sync point");
          return;
        }
        if (ran) {
          check.worldChanged();
          check.readAgain(visit);
        }
        if (body.leavesAfter(row++)) {
          return;
        }
      }
    }
    check.finish();
  }
}
