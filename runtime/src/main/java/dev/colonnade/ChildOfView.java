package dev.colonnade;

/** Reads an entity's parent in a query or system. Valid until the next sync point. */
public interface ChildOfView {
  /** {@return the parent} */
  Entity target();
}
