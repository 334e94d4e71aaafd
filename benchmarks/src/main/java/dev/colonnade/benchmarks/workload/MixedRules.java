package dev.colonnade.benchmarks.workload;

/**
 * The rules of the mixed tick, whose result does not depend on the order of a walk.
 *
 * <p>Every entity has a position, a velocity and a life (a seed and an age). It may have spin,
 * health and fire, which makes eight archetypes. Six systems run in this order:
 *
 * <ol>
 *   <li>move: {@code position += velocity * DELTA}
 *   <li>pull: {@code velocity -= position * PULL}
 *   <li>spin: {@code angle += rate * DELTA}
 *   <li>heal: {@code health += 1}
 *   <li>burn: {@code health -= heat}
 *   <li>age: {@code age += 1}, and then the entity may die and leave a successor (2% each tick), or
 *       catch fire or go out (5%). These changes are interleaved as the walk comes to them.
 * </ol>
 *
 * <p>An entity's first values are those of {@link Start}, with its seed as the number. Its digest
 * covers position, velocity, age, angle, health and heat.
 */
public final class MixedRules {
  public static final float PULL = 0.001f;
  public static final float SPIN_RATE = 3;
  public static final int FULL_HEALTH = 100;
  public static final int HEAT = 2;

  private static final int LIFESPAN = 50;

  private MixedRules() {}

  /** Returns the seed of the entity that follows a seed, or that has a number at the start. */
  public static int nextSeed(int seed) {
    int hash = (seed + 1) * 0x9E3779B1;
    hash = (hash ^ hash >>> 15) * 0x85EBCA6B;
    return (hash ^ hash >>> 13) >>> 1;
  }

  /** Returns the age of an entity that is there at the start. Successors begin at 0. */
  public static int firstAge(int seed) {
    return (seed >>> 3) % LIFESPAN;
  }

  public static boolean hasSpin(int seed) {
    return (seed & 1) != 0;
  }

  public static boolean hasHealth(int seed) {
    return (seed & 2) != 0;
  }

  public static boolean dies(int age) {
    return age == LIFESPAN;
  }

  /** Half of all entities catch fire twice, which makes two and a half changes in a life. */
  public static boolean catchesFire(int seed, int age) {
    return age == 10 || (age == 40 && (seed & 4) != 0);
  }

  public static boolean goesOut(int age) {
    return age == 30;
  }

  /** Returns whether an entity that is there at the start is on fire. */
  public static boolean startsOnFire(int seed) {
    boolean onFire = false;
    for (int age = 1; age <= firstAge(seed); age++) {
      onFire = catchesFire(seed, age) || (onFire && !goesOut(age));
    }
    return onFire;
  }
}
