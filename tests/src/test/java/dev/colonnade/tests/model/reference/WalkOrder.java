package dev.colonnade.tests.model.reference;

/** The ways of walking a query row by row. */
public enum WalkOrder {
  ROWS,
  FOR_EACH,
  SORTED,
  SORTED_BY_TWO_KEYS,
  SHUFFLED,
  PARENTS_FIRST
}
