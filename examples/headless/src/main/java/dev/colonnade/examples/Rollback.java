package dev.colonnade.examples;

import dev.colonnade.examples.rollback.Match;

/** Plays a duel between two peers whose inputs reach each other late. */
public final class Rollback {
  private static final int TICKS = 3_600;
  private static final int MAX_DELAY = 10;

  private Rollback() {}

  public static void main(String[] args) {
    System.out.printf("%d ticks; packets take up to %d frames%n", TICKS, MAX_DELAY);
    try (Match match = new Match(MAX_DELAY)) {
      match.playUntil(TICKS);
      System.out.println(match.report());
    }
  }
}
