package dev.colonnade.internal.query;

import dev.colonnade.spi.RowCursor;

/** Walks handles in a given order, skipping those that no longer match at their turn. */
final class OrderedCursor extends RowCursor {
  private final Matcher matcher;
  private final HandleOrder order;
  private int next;

  OrderedCursor(Matcher matcher, HandleOrder order) {
    super(matcher.clock(), matcher.terms);
    this.matcher = matcher;
    this.order = order;
  }

  @Override
  protected boolean findRun(int row) {
    for (; next < order.size(); next++) {
      if (matcher.filter.matches(order.handle(next))) {
        return true;
      }
    }
    order.release();
    return false;
  }

  @Override
  protected void enterRun() {
    long entity = order.handle(next++);
    setSingle(entity);
    rebind(0, entity);
  }

  @Override
  protected void rebind(int row, long entity) {
    bindAll(matcher, entity, row);
  }
}
