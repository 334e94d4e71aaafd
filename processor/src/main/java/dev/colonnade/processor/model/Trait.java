package dev.colonnade.processor.model;

/** A property of a record. The constants mirror the flags of the runtime's layouts. */
public enum Trait {
  SINGLETON,
  RELATION,
  ENABLEABLE,
  SHARED,
  EXCLUSIVE,
  CASCADE,
  TRANSIENT,
  EVENT,
  KEYED;

  /** Whether an enum may not be named like the flag. Programs for 0.1.0 could use the others. */
  public boolean reservesName() {
    return this != EVENT && this != KEYED;
  }
}
