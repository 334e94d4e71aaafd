package dev.colonnade.spi;

/** The address at which to write all the values of one spawn. */
public final class BundleSlot {
  private final Object[] columns;
  private int row;

  /**
   * Creates a slot at row 0.
   *
   * @param columns the generated columns object of each type that has fields, by ascending type id
   */
  public BundleSlot(Object[] columns) {
    this.columns = columns.clone();
  }

  /**
   * {@return the generated columns object of a type}
   *
   * @param position how many of the bundle's types have fields and a lower id
   */
  public Object columns(int position) {
    return columns[position];
  }

  /** {@return the row, which is the same for every type} */
  public int row() {
    return row;
  }

  /**
   * {@return this slot, moved}
   *
   * @param newRow its row from now on
   */
  public BundleSlot at(int newRow) {
    row = newRow;
    return this;
  }
}
