package dev.colonnade.benchmarks.suite;

/** What a comparison must show. */
public record Target(Kind kind, double limit) {
  /** Reports Colonnade's cost as a multiple of the baseline's, and asks for nothing. */
  public static final Target REPORT_COST = new Target(Kind.COST, Double.NaN);

  /** Reports Colonnade's speed as a multiple of the baseline's, and asks for nothing. */
  public static final Target REPORT_SPEED = new Target(Kind.SPEED, Double.NaN);

  private static final int LATER_JDK_PERCENT = 80;

  /** The figure that a target limits. */
  public enum Kind {
    /** Colonnade's cost divided by the baseline's: at most the limit. */
    COST,
    /** The baseline's cost divided by Colonnade's: at least the limit. */
    SPEED,
    /** Colonnade's bytes for each entity: at most the limit. */
    BYTES
  }

  public static Target atMost(double timesTheCost) {
    return new Target(Kind.COST, timesTheCost);
  }

  public static Target atLeast(double timesAsFast) {
    return new Target(Kind.SPEED, timesAsFast);
  }

  public static Target atMostBytes(double perEntity) {
    return new Target(Kind.BYTES, perEntity);
  }

  /**
   * Returns this target over the peers on a JDK. Speeds are set for 17, and eased for later ones.
   */
  public Target overPeersOn(int jdk) {
    return kind == Kind.SPEED && jdk > 17
        ? new Target(kind, limit * LATER_JDK_PERCENT / 100)
        : this;
  }

  public boolean hasLimit() {
    return !Double.isNaN(limit);
  }

  /** Returns the figure to hold against the limit, from two costs per entity. */
  public double figure(double ours, double baseline) {
    return switch (kind) {
      case COST -> ours / baseline;
      case SPEED -> baseline / ours;
      case BYTES -> ours;
    };
  }

  public boolean isMetBy(double figure) {
    return kind == Kind.SPEED ? figure >= limit : figure <= limit;
  }
}
