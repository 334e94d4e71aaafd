package dev.colonnade.internal.util;

/** Says that memory ran out while making room for a request, before anything was changed. */
public final class NoRoom extends OutOfMemoryError {
  private static final long serialVersionUID = 1;

  public NoRoom(String request, OutOfMemoryError cause) {
    super(
        request
            + " needs more memory than is free, and was not carried out. Ask for less, or give the"
            + " JVM a larger heap.");
    initCause(cause);
  }

  /**
   * Gives back room in steps, each of which makes smaller copies. One that has no room even for
   * those is passed over, and must leave things whole.
   */
  public static void giveBack(Runnable... steps) {
    for (Runnable step : steps) {
      try {
        step.run();
      } catch (OutOfMemoryError stillFull) {
        // The room stays until the next trim.
      }
    }
  }
}
