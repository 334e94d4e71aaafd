package dev.colonnade;

import java.util.List;

/**
 * The size of one table, when it was asked for. A table stores the entities that have one exact set
 * of components and shared values.
 */
public interface TableInfo {
  /** {@return the stable names of its components and relations} */
  List<String> components();

  /** {@return its shared values as text, such as {@code Team[id=1]}, in the same order} */
  List<String> sharedValues();

  /** {@return the rows in use, counting those that the next sync point will vacate} */
  int rows();

  /** {@return the rows that it has memory for} */
  int capacity();

  /** {@return the size of its arrays, at 4 bytes for a reference} */
  long bytes();
}
