package dev.colonnade.spi;

/** The address at which to write a value before naming the change that carries it. */
public interface Slot {
  /** {@return the generated columns object} */
  Object columns();

  /** {@return the row} */
  int row();
}
