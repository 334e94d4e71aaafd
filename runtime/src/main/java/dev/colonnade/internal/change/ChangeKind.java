package dev.colonnade.internal.change;

/** What can happen to a component or an edge. */
enum ChangeKind {
  ADD,
  REPLACE,
  REMOVE
}
