package dev.colonnade.internal.command;

/** Reads the number of commands that a buffer or schedule may hold. */
public final class Budgets {
  /** The budget of one that has none. */
  public static final int NONE = -1;

  private Budgets() {}

  public static int require(int budget) {
    if (budget < 0) {
      throw new IllegalArgumentException(
          "The budget is " + budget + ". Pass the most commands to hold, which is 0 or more.");
    }
    return budget;
  }

  public static int capacityOf(int budget) {
    return budget == NONE ? Integer.MAX_VALUE : budget;
  }
}
