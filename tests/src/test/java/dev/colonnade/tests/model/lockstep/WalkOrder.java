package dev.colonnade.tests.model.lockstep;

/** The ways of walking a query with a for loop. */
public enum WalkOrder {
  ROWS,
  SORTED,
  PARENTS_FIRST
}
