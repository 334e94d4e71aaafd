package dev.colonnade.processor.model;

/** A property of a stored record. The constants mirror the flags of the runtime's layouts. */
public enum Trait {
  SINGLETON,
  RELATION,
  ENABLEABLE,
  SHARED,
  EXCLUSIVE,
  CASCADE,
  TRANSIENT
}
