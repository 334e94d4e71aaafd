package dev.colonnade.tests.model.lockstep;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Cell;

/**
 * Where a step runs.
 *
 * @param subject the entity that the innermost walk or hook is at, or {@link Entity#NONE}
 * @param cell the address of the subject's writable component in a walk, or null
 * @param since the number of sync points that had been crossed when the cell was taken
 */
public record Scope(Entity subject, Cell cell, long since) {
  public static final Scope TOP = at(Entity.NONE);

  static Scope at(Entity subject) {
    return new Scope(subject, null, 0);
  }
}
