package dev.colonnade.benchmarks.suite;

/** Whose code a side runs. */
public enum Library {
  COLONNADE("Colonnade"),
  HAND_WRITTEN("hand-written"),
  ARTEMIS("artemis-odb"),
  DOMINION("Dominion"),
  ASHLEY("Ashley"),
  FLEKS("Fleks");

  private final String title;

  Library(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** Returns whether this is another entity-component system. */
  public boolean isPeer() {
    return this != COLONNADE && this != HAND_WRITTEN;
  }
}
