package dev.colonnade.tests.model.access;

import dev.colonnade.ChildOf;
import dev.colonnade.ChildOfView;
import dev.colonnade.Entity;
import dev.colonnade.tests.model.schema.AccountRef;
import dev.colonnade.tests.model.schema.AnyoneQuery;
import dev.colonnade.tests.model.schema.Components.Health;
import dev.colonnade.tests.model.schema.Components.Skin;
import dev.colonnade.tests.model.schema.Components.Team;
import dev.colonnade.tests.model.schema.GuardQuery;
import dev.colonnade.tests.model.schema.HealthRef;
import dev.colonnade.tests.model.schema.LabelRef;
import dev.colonnade.tests.model.schema.MoverQuery;
import dev.colonnade.tests.model.schema.PositionRef;
import dev.colonnade.tests.model.schema.ShieldRef;
import dev.colonnade.tests.model.schema.ShieldView;
import dev.colonnade.tests.model.schema.TargetingView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A row as it was read.
 *
 * @param cell the address of its writable component, or null if that is absent
 * @param again reads the same cursor once more; null in a batch or a system
 */
public record Visit(Row row, Cell cell, Supplier<Visit> again) {
  static <T> Visit through(T cursor, Function<T, Visit> read) {
    Visit visit = read.apply(cursor);
    return new Visit(visit.row, visit.cell, () -> read.apply(cursor));
  }

  static Visit of(Entity entity, Cell cell, Row.Edge edge, Record... others) {
    List<Record> values = new ArrayList<>();
    values.add(Cell.read(cell));
    Collections.addAll(values, others);
    return new Visit(new Row(entity, values, edge), cell, null);
  }

  static Visit anyone(
      Entity entity, HealthRef health, ShieldView shield, Skin skin, ChildOfView parent) {
    Row.Edge edge = parent == null ? null : new Row.Edge(parent.target(), new ChildOf());
    return of(entity, Cell.of(health), edge, shield == null ? null : shield.get(), skin);
  }

  static Visit anyone(AnyoneQuery.Batch batch, int row) {
    Record shield = Cell.read(Cell.of(batch.shield(), row));
    return of(batch.entity(row), Cell.of(batch.health(), row), null, shield, batch.skin());
  }

  static Visit mover(MoverQuery.Batch batch, int row) {
    Record health = Cell.read(Cell.of(batch.health(), row));
    return of(batch.entity(row), Cell.of(batch.position(), row), null, health);
  }

  static Visit mover(Entity entity, PositionRef position, Health health) {
    return of(entity, Cell.of(position), null, health);
  }

  static Visit guard(GuardQuery.Batch batch, int row) {
    return of(batch.entity(row), Cell.of(batch.shield(), row), null, batch.team());
  }

  static Visit guard(Entity entity, ShieldRef shield, Team team) {
    return of(entity, Cell.of(shield), null, team);
  }

  static Visit marked(Entity entity, LabelRef label) {
    return of(entity, Cell.of(label), null);
  }

  static Visit hunter(Entity entity, HealthRef health, TargetingView targeting) {
    return of(entity, Cell.of(health), new Row.Edge(targeting.target(), targeting.get()));
  }

  static Visit loner(Entity entity, AccountRef account, Team team, TargetingView targeting) {
    Row.Edge edge = targeting == null ? null : new Row.Edge(targeting.target(), targeting.get());
    return of(entity, Cell.of(account), edge, team);
  }
}
