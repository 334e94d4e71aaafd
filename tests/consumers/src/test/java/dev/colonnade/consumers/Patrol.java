package dev.colonnade.consumers;

/** What the patrol of the sample "new-shapes" must print, however it was built and on any JDK. */
final class Patrol {
  static final String MAIN = "convoy.Patrol";
  static final String REPORT =
      """
      mustered [1, 5, 2, 0, 3, 4]
      4 ticks
      Patrol.drift visited 6
      Patrol.muster visited 0
      ranked [2, 4, 0, 3, 5, 1]
      Gaussians hash to 1848472091
      """;

  private Patrol() {}
}
