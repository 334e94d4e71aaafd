package dev.colonnade.tests.model.reference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Row;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Visit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Holds one walk to its promise: it visits, once each, the entities that matched when it began and
 * match at their turn, and none spawned since.
 */
public final class WalkCheck {
  private final ModelState state;
  private final Selection selection;
  private final Set<Entity> unvisited;
  private final Set<Entity> due;
  private final Map<Entity, List<Entity>> predecessors = new HashMap<>();

  public WalkCheck(ModelState state, Selection selection, WalkOrder order) {
    this.state = state;
    this.selection = selection;
    List<Entity> matches = state.matching(selection);
    unvisited = new HashSet<>(state.living());
    due = new HashSet<>(matches);
    if (order == WalkOrder.PARENTS_FIRST) {
      matches.forEach(entity -> predecessors.put(entity, state.ancestors(entity)));
    } else if (order == WalkOrder.SORTED) {
      expectSorted(matches, Comparator.comparingDouble(Row::sortKey));
    } else if (order == WalkOrder.SORTED_BY_TWO_KEYS) {
      expectSorted(
          matches, Comparator.comparingDouble(Row::sortKey).thenComparingDouble(Row::tieBreaker));
    }
  }

  /** Has the walk keep to the order of a list that holds its matches, and perhaps others. */
  public void expectOrder(List<Entity> entities) {
    List<Entity> matches = entities.stream().filter(due::contains).toList();
    for (int i = 0; i < matches.size(); i++) {
      predecessors.put(matches.get(i), matches.subList(Math.max(0, i - 8), i));
    }
  }

  public void visit(Row row) {
    visit(row, state.row(row.entity(), selection));
  }

  /** A batch has no edges, and no array for a component gained since the walk began. */
  public void visitInBatch(Row row, ModelState atStart) {
    Row expected = state.row(row.entity(), selection);
    assertNotNull(expected, () -> row + " does not match " + selection);
    List<Record> values = new ArrayList<>(expected.values());
    for (int i = 0; i < values.size(); i++) {
      Kind kind = selection.components().get(i);
      if (!kind.isShared() && atStart.find(row.entity(), kind) == null) {
        values.set(i, null);
      }
    }
    visit(row, new Row(row.entity(), values, null));
  }

  /** Excuses the entities that do not match now, since their turn may come before they do again. */
  public void worldChanged() {
    due.removeIf(entity -> !state.matches(entity, selection));
  }

  /** A cursor that is still at a match shows the changes made to it since. */
  public void readAgain(Visit visit) {
    Row expected = state.row(visit.row().entity(), selection);
    if (expected != null && visit.again() != null) {
      assertEquals(expected, visit.again().get().row(), "a cursor after a change");
    }
  }

  public boolean expectsMore() {
    return !due.isEmpty();
  }

  public void finish() {
    assertEquals(Set.of(), due, () -> "not visited by " + selection);
  }

  /** The sort is stable, which leaves ties in handle order. */
  private void expectSorted(List<Entity> matches, Comparator<Row> order) {
    expectOrder(
        matches.stream()
            .map(entity -> state.row(entity, selection))
            .sorted(order)
            .map(Row::entity)
            .toList());
  }

  private void visit(Row row, Row expected) {
    Entity entity = row.entity();
    assertEquals(expected, row, () -> "a row of a walk of " + selection);
    assertTrue(unvisited.remove(entity), () -> entity + " is new or was visited before");
    due.remove(entity);
    for (Entity earlier : predecessors.getOrDefault(entity, List.of())) {
      assertFalse(due.contains(earlier), () -> entity + " was visited before " + earlier);
    }
  }
}
