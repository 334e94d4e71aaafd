package dev.colonnade.internal.command;

import dev.colonnade.internal.storage.Handles;

/** The argument checks that the world and buffers share. */
public final class Refusals {
  private Refusals() {}

  public static void requireSpawnCount(int count) {
    if (count < 0 || count > Handles.MAX_SLOTS) {
      throw new IllegalArgumentException(
          "The count is " + count + ". Pass a number from 0 to " + Handles.MAX_SLOTS + ".");
    }
  }

  public static int requireBudget(int budget) {
    if (budget < 0) {
      throw new IllegalArgumentException(
          "The budget is " + budget + ". Pass the most commands to hold, which is 0 or more.");
    }
    return budget;
  }
}
