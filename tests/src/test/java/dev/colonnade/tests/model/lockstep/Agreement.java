package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.TableInfo;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Lists;
import dev.colonnade.tests.model.access.Probe;
import dev.colonnade.tests.model.access.Row;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Single;
import dev.colonnade.tests.model.access.Visit;
import dev.colonnade.tests.model.reference.Counts;
import dev.colonnade.tests.model.reference.ModelState;
import dev.colonnade.tests.model.schema.ArenaWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Compares the real world with the model, without a sync point, so pending changes stay so. */
final class Agreement {
  private final Lockstep both;
  private final ArenaWorld world;
  private final ModelState state;

  Agreement(Lockstep both) {
    this.both = both;
    this.world = both.world;
    this.state = both.state();
  }

  void check() {
    assertEquals(state.size(), world.entityCount(), "entities");
    for (Single single : Single.values()) {
      assertEquals(state.find(single), single.get(world));
    }
    assertEquals(state.time, world.time());
    for (Entity entity : state.living()) {
      assertTrue(world.isAlive(entity), () -> entity + " is alive");
      checkComponents(entity);
      checkEdges(entity);
    }
    List<Entity> recent = state.handles().recent();
    recent.stream().filter(entity -> !state.isAlive(entity)).forEach(this::checkDead);
    recent.stream().filter(state::isAlive).limit(8).forEach(this::checkHierarchy);
    for (Selection selection : Selection.values()) {
      checkQuery(selection, recent);
    }
    checkDoor(recent);
    both.buffers.forEach(
        (route, buffer) ->
            assertEquals(buffer.model().counts(), Counts.of(buffer.real().stats()), route::name));
  }

  /** After a sync point each entity has one row, and no shared value keeps an empty table. */
  void checkSettledTables() {
    List<TableInfo> tables = world.tables();
    assertEquals(state.size(), tables.stream().mapToInt(TableInfo::rows).sum(), "rows in use");
    for (TableInfo table : tables) {
      boolean shared = table.components().contains("Team") || table.components().contains("Skin");
      assertFalse(shared && table.rows() == 0, () -> table + " was not freed");
    }
  }

  private void checkDoor(List<Entity> recent) {
    DoorAgreement door = new DoorAgreement(both);
    door.check(recent.stream().filter(state::isAlive).limit(3).toList());
    door.checkBits(recent.stream().limit(24).toList());
    Checkpoint now = both.door.dynamic().checkpointIfSettled();
    if (now != null) {
      door.checkCheckpoint(now, state, recent.stream().limit(3).toList());
    }
  }

  private void checkComponents(Entity entity) {
    for (Kind kind : Kind.values()) {
      Record value = state.find(entity, kind);
      assertEquals(value, kind.find(world, entity), () -> kind + " of " + entity);
      if (value != null) {
        assertEquals(
            state.isEnabled(entity, kind),
            kind.isEnabled(world, entity),
            () -> kind + " of " + entity + " is enabled");
      }
    }
  }

  private void checkEdges(Entity entity) {
    for (Link link : Link.values()) {
      Map<Entity, Record> targets = state.targets(entity, link);
      Supplier<String> edges = () -> link + " edges of " + entity;
      assertEquals(List.copyOf(targets.keySet()), link.targets(world, entity), edges);
      assertEquals(state.sources(entity, link), link.sources(world, entity), edges);
      targets.forEach(
          (target, value) -> assertEquals(value, link.find(world, entity, target), edges));
    }
  }

  private void checkDead(Entity entity) {
    assertFalse(world.isAlive(entity), () -> entity + " is alive");
    assertNull(Kind.HEALTH.find(world, entity), () -> "the health of dead " + entity);
  }

  private void checkHierarchy(Entity entity) {
    assertEquals(state.ancestors(entity), Lists.of(world.ancestorsOf(entity)), "ancestors");
    assertEquals(state.descendants(entity), Lists.of(world.descendantsOf(entity)), "descendants");
  }

  private void checkQuery(Selection selection, List<Entity> recent) {
    Probe probe = both.probes.get(selection);
    List<Entity> matches = state.matching(selection);
    List<Entity> walked = new ArrayList<>();
    for (Visit visit : probe.rows()) {
      walked.add(visit.row().entity());
      assertEquals(state.row(visit.row().entity(), selection), visit.row(), selection::name);
    }
    assertEquals(matches, walked.stream().sorted().toList(), selection::name);
    assertEquals(walked, both.probes.entities(selection), () -> selection + " in walk order");
    both.walks.ask(selection);
    for (Entity entity : recent.subList(0, Math.min(recent.size(), 24))) {
      Row row = state.row(entity, selection);
      Visit found = probe.lookup().apply(entity);
      assertEquals(row, found == null ? null : found.row(), () -> selection + " at " + entity);
      assertEquals(row != null, probe.query().contains(entity), () -> selection + " has " + entity);
    }
  }
}
