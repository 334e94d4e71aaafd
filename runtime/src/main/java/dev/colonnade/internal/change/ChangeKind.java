package dev.colonnade.internal.change;

/** What can happen to a value of a type. */
enum ChangeKind {
  ADD,
  REPLACE,
  REMOVE,
  WRITE,
  EMIT
}
