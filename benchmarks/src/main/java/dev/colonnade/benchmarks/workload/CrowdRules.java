package dev.colonnade.benchmarks.workload;

/**
 * The data of a {@link Crowd}. Every entity has a position, a velocity and a goal, which make ten
 * fields, and each of three tags at random, which make eight archetypes.
 *
 * <p>Steering accelerates an entity towards its goal with a limited force, slows it on arrival and
 * bounces it off the walls. An entity that has arrived sets out for the opposite corner.
 */
public final class CrowdRules {
  public static final int HOSTILE = 1;
  public static final int ARMED = 2;
  public static final int FLYING = 4;
  public static final int ARCHETYPES = 8;

  /** The length of the cube in which the entities stay. */
  public static final float SIZE = 1024;

  public static final float ARRIVED = 2;
  public static final float SLOWING_RADIUS = 20;
  public static final float MAX_FORCE = 8;
  public static final float DRAG = 0.999f;

  public static final int SHIELD_TICKS = 300;
  public static final float POISON_DAMAGE = 1.5f;

  /** The first x of a goal is a whole number below this. */
  public static final int LANES = 1000;

  private CrowdRules() {}

  /** Returns the tags of the entity with a number, as a sum of their bits. */
  public static int tags(int number) {
    return MixedRules.nextSeed(number) & (ARCHETYPES - 1);
  }

  /** Returns the sum of the bits of the tags that an entity has. */
  public static int tags(boolean hostile, boolean armed, boolean flying) {
    return (hostile ? HOSTILE : 0) | (armed ? ARMED : 0) | (flying ? FLYING : 0);
  }

  public static float goalX(int number) {
    return (float) (number * 7 % LANES);
  }

  public static float goalY(int number) {
    return (float) (number * 13 & 1023);
  }

  public static float goalZ(int number) {
    return (float) (number * 29 & 1023);
  }

  public static float speed(int number) {
    return (float) (4 + (number & 7));
  }
}
