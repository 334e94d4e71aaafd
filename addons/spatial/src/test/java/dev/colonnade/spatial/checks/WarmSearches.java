package dev.colonnade.spatial.checks;

import static dev.colonnade.spatial.checks.Grids.entity;

import com.sun.management.ThreadMXBean;
import dev.colonnade.spatial.Axis;
import dev.colonnade.spatial.Grid3;
import dev.colonnade.spatial.Neighbour;
import dev.colonnade.spatial.Neighbours;
import dev.colonnade.spatial.Pair;
import java.lang.management.ManagementFactory;
import java.util.Random;
import java.util.function.IntConsumer;

/**
 * Prints the bytes that each use of a grid allocates once it is compiled. The grid's own methods
 * are compiled first, which is the order in which they are least likely to be inlined.
 */
final class WarmSearches {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int POINTS = 2000;
  private static final int ROUNDS = 30;

  private final Axis axis = Axis.wrapping(0, 10);
  private final Grid3 grid = new Grid3(1, axis, axis, axis);
  private final float[] at = new float[POINTS + 2];
  private float total;

  public static void main(String[] args) {
    WarmSearches program = new WarmSearches();
    Random random = new Random(1);
    for (int i = 0; i < program.at.length; i++) {
      program.at[i] = random.nextFloat(-5, 15);
    }
    for (int round = 0; round < ROUNDS; round++) {
      program.useEverything();
    }
    program.measure("nested", program::nested);
    program.measure("within", program::within);
    program.measure("box", program::box);
    program.measure("nearest", program::nearest);
    program.measure("pairs", program::pairs);
    program.measure("fill", program::fill);
    System.out.println(program.total);
  }

  private void measure(String name, IntConsumer use) {
    long bytes = 0;
    for (int round = 0; round < ROUNDS; round++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      for (int n = 0; n < POINTS; n++) {
        use.accept(n);
      }
      bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
    }
    System.out.println(name + "=" + bytes);
  }

  /** The test keeps this from being compiled, so that everything it calls is compiled by itself. */
  private void useEverything() {
    grid.clear();
    for (int n = 0; n < POINTS; n++) {
      grid.add(entity(n), at[n], at[n + 1], at[n + 2]).value(0, n);
    }
    grid.build();
    for (int n = 0; n < POINTS; n++) {
      for (Neighbour other : grid.within(at[n], at[n + 1], at[n + 2], 0.7f).except(entity(n))) {
        total += other.distance() + other.dx() + other.value(0) + other.entity().bits();
      }
      total += grid.withinBox(at[n], at[n + 1], at[n + 2], 1, 1, 1).size();
      total += grid.nearest(at[n], at[n + 1], at[n + 2], 2).get(0).dy();
    }
    for (Pair pair : grid.pairs(0.7f)) {
      total += pair.first().dz() + pair.second().distanceSquared();
    }
  }

  private void within(int n) {
    for (Neighbour other : grid.within(at[n], at[n + 1], at[n + 2], 1).except(entity(n))) {
      total += other.distance() + other.dx() + other.value(0);
    }
  }

  /** After this, every loop's profile shows that a result may have to be found again. */
  private void nested(int n) {
    for (Neighbour other : grid.within(at[n], at[n + 1], at[n + 2], 0.7f)) {
      for (Neighbour next : grid.within(other.x(), other.y(), other.z(), 0.7f)) {
        total += next.dx();
      }
    }
  }

  private void box(int n) {
    for (Neighbour other : grid.withinBox(at[n], at[n + 1], at[n + 2], 1, 1, 1)) {
      total += other.entity().bits();
    }
  }

  private void nearest(int n) {
    Neighbours nearest = grid.nearest(at[n], at[n + 1], at[n + 2], 1).except(entity(n));
    if (!nearest.isEmpty()) {
      total += nearest.get(0).dy();
    }
  }

  private void pairs(int n) {
    if (n == 0) {
      for (Pair pair : grid.pairs(1)) {
        total += pair.first().dz() + pair.second().distanceSquared();
      }
    }
  }

  private void fill(int n) {
    if (n == 0) {
      grid.clear();
    }
    grid.add(entity(n), at[n], at[n + 1], at[n + 2]).value(0, n);
  }
}
