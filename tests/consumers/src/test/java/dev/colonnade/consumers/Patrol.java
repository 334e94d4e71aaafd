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
      ranked [4, 2, 3, 0, 5, 1]
      Gaussians hash to 392832001
      entered with 5
      entered with 5
      hailed Gull from pier 1
      hull 5 to 4
      left with 4
      dusk
      census 1
      restored 2
      """;

  private Patrol() {}
}
