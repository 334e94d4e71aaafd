package dev.colonnade;

/**
 * Reads the current entity's handle in a query or a {@link ForEach} system. Unlike an {@link
 * Entity}, it costs no object for a row that does not ask. Valid until its walk ends, or the next
 * sync point.
 */
public interface HandleView {
  /** {@return the handle, which may be kept} */
  Entity get();

  /** {@return the handle's {@link Entity#bits()}} */
  long bits();
}
