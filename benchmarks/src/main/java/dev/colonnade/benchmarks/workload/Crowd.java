package dev.colonnade.benchmarks.workload;

/**
 * One library's world of the entities that {@link CrowdRules} describes. It keeps a handle for each
 * entity's number, and each method leaves its changes settled. A library that keeps a list of
 * matches for each query has one query only, which is the least upkeep that any program can have.
 */
public interface Crowd {
  /** Spawns every entity, one by one. */
  void spawnAll();

  /** Destroys every entity, one by one, oldest first. */
  void destroyAll();

  /** Lists the handles of each group of numbers, for the methods that take a group's index. */
  void select(int[][] groups);

  /** Gives each entity of a group a shield whose strength is its place in the group. */
  void addShields(int group);

  void removeShields(int group);

  /** Looks up the position of each entity of a group, and returns the sum of all three fields. */
  float sumPositions(int group);

  /** Makes a script's changes in their order. */
  void play(Script script);

  /** Adds {@code velocity * dt} to every position. */
  void move(float dt);

  /** Steers every entity towards its goal. */
  void steer(float dt);

  /** Returns the sum of each entity's {@link Digest}: its ten fields, tags, shield and poison. */
  long digest();
}
