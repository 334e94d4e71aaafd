package dev.colonnade.internal.hook;

/** What can happen to a component or an edge. */
public enum Event {
  ADD,
  REPLACE,
  REMOVE
}
