package dev.colonnade.spi;

import dev.colonnade.ChildOf;
import dev.colonnade.ChildOfView;
import dev.colonnade.Entity;

/** The layout of the built-in {@link ChildOf}, whose columns object is a holder of the targets. */
public final class ChildOfLayout extends Layout<ChildOf> {
  /** The only instance. */
  public static final ChildOfLayout LAYOUT = new ChildOfLayout();

  private ChildOfLayout() {
    super(ChildOf.class, "ChildOf", RELATION | EXCLUSIVE | CASCADE, new String[0]);
  }

  /**
   * {@return a new view that is not placed yet}
   *
   * @param clock the clock that ends its life
   */
  public static View view(Clock clock) {
    return new View(clock);
  }

  @Override
  public Object newColumns() {
    return new Parents();
  }

  @Override
  public void bind(Object columns, Object[] arrays) {
    ((Parents) columns).targets = (long[]) arrays[0];
  }

  @Override
  public ChildOf read(Object columns, int row) {
    return new ChildOf();
  }

  @Override
  public void write(Object columns, int row, ChildOf value) {}

  @Override
  public void copy(Object from, int fromRow, Object to, int toRow) {
    ((Parents) to).targets[toRow] = ((Parents) from).targets[fromRow];
  }

  /** The cursor behind {@link ChildOfView}. */
  public static final class View extends Cursor implements ChildOfView {
    private View(Clock clock) {
      super(clock);
    }

    @Override
    public Entity target() {
      int edge = Cursors.readRow(this);
      return new Entity(((Parents) Cursors.columns(this)).targets[edge]);
    }

    @Override
    public String toString() {
      return Spi.describe(LAYOUT.name(), () -> LAYOUT.name() + " to " + target());
    }
  }

  private static final class Parents {
    private long[] targets = new long[0];
  }
}
