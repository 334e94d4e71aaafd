package dev.colonnade.benchmarks.workload;

import static dev.colonnade.benchmarks.workload.Workload.DELTA;

import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * The workloads on a {@link Crowd}, written once for all libraries. Each takes a maker of empty
 * worlds and returns a maker of workloads; both are given the number of entities.
 */
public final class CrowdWorkloads {
  /** With only one, a library that moves rows would end up storing its members together. */
  private static final int TENTHS = 16;

  private CrowdWorkloads() {}

  /** Adds a shield to a random tenth, in a random order, and removes it. Then takes another. */
  public static IntFunction<Workload> addRemove(IntFunction<Crowd> library) {
    return count -> {
      Crowd crowd = filled(library, count);
      int[][] tenths = new int[TENTHS][];
      Arrays.setAll(tenths, seed -> Arrays.copyOf(Start.shuffled(count, seed), count / 10));
      crowd.select(tenths);
      return new Shielding(crowd);
    };
  }

  /** Plays the next script of {@link Screenplay#interleaved}. */
  public static IntFunction<Workload> interleaved(IntFunction<Crowd> library) {
    return count -> {
      Crowd crowd = filled(library, count);
      Screenplay screenplay = Screenplay.interleaved(count);
      crowd.play(screenplay.opening());
      return Actions.of(() -> crowd.play(screenplay.next()), crowd::digest);
    };
  }

  /** Spawns every entity, then destroys it. */
  public static IntFunction<Workload> spawnDestroy(IntFunction<Crowd> library) {
    return count -> {
      Crowd crowd = library.apply(count);
      return new Actions(crowd::spawnAll, crowd::destroyAll, crowd::digest);
    };
  }

  /** Moves every entity. */
  public static IntFunction<Workload> move(IntFunction<Crowd> library) {
    return count -> {
      Crowd crowd = filled(library, count);
      return Actions.of(() -> crowd.move(DELTA), crowd::digest);
    };
  }

  /** Steers every entity. */
  public static IntFunction<Workload> steer(IntFunction<Crowd> library) {
    return count -> {
      Crowd crowd = filled(library, count);
      return Actions.of(() -> crowd.steer(DELTA), crowd::digest);
    };
  }

  /** Reads every entity's position by its handle, in a random order. */
  public static IntFunction<Workload> readShuffled(IntFunction<Crowd> library) {
    return count -> {
      Crowd crowd = filled(library, count);
      crowd.select(new int[][] {Start.shuffled(count)});
      return new Reading(() -> crowd.sumPositions(0));
    };
  }

  private static Crowd filled(IntFunction<Crowd> library, int count) {
    Crowd crowd = library.apply(count);
    crowd.spawnAll();
    return crowd;
  }

  private static final class Shielding implements Workload {
    private final Crowd crowd;
    private int tenth;

    Shielding(Crowd crowd) {
      this.crowd = crowd;
    }

    @Override
    public void step() {
      crowd.addShields(tenth);
    }

    @Override
    public void undo() {
      crowd.removeShields(tenth);
      tenth = (tenth + 1) % TENTHS;
    }

    @Override
    public long digest() {
      return crowd.digest();
    }
  }
}
