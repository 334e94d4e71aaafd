package dev.colonnade.dynamic;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.query.QueryBase;
import dev.colonnade.spi.Spi;

/** A query that has filters and no terms. */
final class RunTimeQuery extends QueryBase implements EntityQuery {
  private final Matcher rows;

  RunTimeQuery(Matcher rows) {
    super(rows);
    this.rows = rows;
  }

  @Override
  public int count() {
    return rows.count();
  }

  @Override
  public boolean isEmpty() {
    return rows.first() == 0;
  }

  @Override
  public boolean contains(Entity entity) {
    return rows.matches(Spi.bits(entity, "entity"));
  }

  @Override
  public EntityList entities(EntityList into) {
    return rows.list(into);
  }

  @Override
  public String toString() {
    return rows.spec.name() + " query[" + count() + " matches]";
  }
}
