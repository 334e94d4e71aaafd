package dev.colonnade.internal.shadow;

import dev.colonnade.internal.storage.column.Column;

/** A singleton is one row, so it is compared whether or not anything could have written it. */
final class SingletonShadow extends Shadow {
  private final Column live;
  private final Column reported;

  SingletonShadow(int type, Column live) {
    super(type);
    this.live = live;
    reported = Column.ofOne(live.layout, live.columns(), 0);
  }

  @Override
  boolean mayDiffer() {
    return !reported.isSame(0, live, 0);
  }

  @Override
  void reportAll(Writes to) {
    if (mayDiffer()) {
      to.reportWrite(type, 0, reported, 0, live, 0);
      catchUp();
    }
  }

  void catchUp() {
    reported.set(0, live.columns(), 0);
  }
}
