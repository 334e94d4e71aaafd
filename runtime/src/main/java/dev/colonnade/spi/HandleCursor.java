package dev.colonnade.spi;

import dev.colonnade.Entity;
import dev.colonnade.HandleView;

/** The cursor behind {@link HandleView}. It holds a copy, since a destroy erases the row's. */
public final class HandleCursor extends Cursor implements HandleView {
  private long entity;

  /**
   * Creates a cursor that is on no entity yet.
   *
   * @param clock the clock whose next sync point ends its life
   */
  public HandleCursor(Clock clock) {
    super(clock);
  }

  /**
   * Moves the cursor.
   *
   * @param entity the entity
   */
  public void moveTo(long entity) {
    this.entity = entity;
  }

  // The JIT inlines a method this short even where it is rarely called, and then what it calls.
  @Override
  public Entity get() {
    return newEntity();
  }

  @Override
  public long bits() {
    Cursors.readRow(this);
    return entity;
  }

  @Override
  public String toString() {
    return Spi.describe("Entity", this::get);
  }

  private Entity newEntity() {
    return new Entity(bits());
  }
}
