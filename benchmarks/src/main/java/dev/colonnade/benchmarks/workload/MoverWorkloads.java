package dev.colonnade.benchmarks.workload;

import java.util.function.IntFunction;

/**
 * The workloads on a {@link MoverWorld}, written once for all libraries. Each takes a maker of
 * empty worlds and returns a maker of workloads; both are given the number of entities.
 */
public final class MoverWorkloads {
  private MoverWorkloads() {}

  /** Moves every entity. */
  public static IntFunction<Workload> iterate(IntFunction<MoverWorld> library) {
    return count -> new Steps(filled(library, count), MoverWorld::move, world -> {});
  }

  /** Spawns every entity, then destroys it. */
  public static IntFunction<Workload> spawnDestroy(IntFunction<MoverWorld> library) {
    return count ->
        new Steps(library.apply(count), world -> world.spawn(0, count), MoverWorld::destroyEach);
  }

  /** Adds a component to every entity and then removes it, in the order of a walk. */
  public static IntFunction<Workload> addRemove(IntFunction<MoverWorld> library) {
    return count ->
        new Steps(
            filled(library, count), MoverWorld::addHealthToEach, MoverWorld::removeHealthFromEach);
  }

  /**
   * Adds a component to every entity in one random order, and removes it in another. With only one,
   * a library that moves rows would end up storing them in that order.
   */
  public static IntFunction<Workload> addRemoveShuffled(IntFunction<MoverWorld> library) {
    return count -> {
      MoverWorld movers = shuffled(library, count);
      movers.reorder(Start.shuffled(count));
      return new Steps(
          movers,
          world -> {
            world.addHealthToEach();
            world.swapOrders();
          },
          world -> {
            world.removeHealthFromEach();
            world.swapOrders();
          });
    };
  }

  private static MoverWorld filled(IntFunction<MoverWorld> library, int count) {
    MoverWorld world = library.apply(count);
    world.spawn(0, count);
    return world;
  }

  private static MoverWorld shuffled(IntFunction<MoverWorld> library, int count) {
    MoverWorld world = filled(library, count);
    world.reorder(Start.shuffled(count));
    return world;
  }
}
