package dev.colonnade.benchmarks.workload;

/**
 * One library's world of entities with a position and a velocity of three floats each.
 *
 * <p>It keeps its entities' handles in a list. Each method leaves its changes settled, so that a
 * walk over the movers would see them. A library that keeps a list of matches for each query has
 * that one query only, which is the least upkeep that any program can have.
 */
public interface MoverWorld {
  /** Spawns the movers with these {@link Start} numbers, one by one, and lists their handles. */
  void spawn(int from, int to);

  /** Destroys the listed entities one by one, and empties the list. */
  void destroyEach();

  /** Adds {@code velocity * DELTA} to every position. */
  void move();

  /** Gives each listed entity a health equal to its place in the list. */
  void addHealthToEach();

  /** Takes the health from each listed entity. */
  void removeHealthFromEach();

  /** Puts the handle at place {@code order[i]} of the list at place {@code i}. */
  void reorder(int[] order);

  /** Goes back to the list before the last {@link #reorder}, or forward again. */
  void swapOrders();

  /** Returns the sum of each mover's {@link Digest}: position, velocity, health. */
  long digest();

  /** Returns the library's world, without the list of handles. */
  Object storage();
}
