package dev.colonnade.spatial.checks;

import static dev.colonnade.spatial.checks.Grids.entity;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.spatial.Axis;
import dev.colonnade.spatial.Grid3;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int POINTS = 20_000;

  @ParameterizedTest
  @ValueSource(floats = {1, 30, 1e4f, 1e9f})
  void memoryFollowsThePointsAndNotTheArea(float side) {
    for (Axis axis : List.of(Axis.unbounded(), Axis.bounded(0, side), Axis.wrapping(0, side))) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      Grid3 grid = new Grid3(1, axis, axis, axis);
      long bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
      for (int drift = 0; drift < 10; drift++) {
        scatter(grid, side, drift);
        before = THREADS.getCurrentThreadAllocatedBytes();
        grid.build();
        bytes += THREADS.getCurrentThreadAllocatedBytes() - before;
      }

      assertThat(grid.within(0, 0, 0, 100 * side).size()).isEqualTo(POINTS);
      assertThat(bytes).isBetween(20L * POINTS, 100L * POINTS);
    }
  }

  private static void scatter(Grid3 grid, float side, int drift) {
    Random random = new Random(drift);
    grid.clear();
    for (int n = 0; n < POINTS; n++) {
      float x = random.nextFloat(side) + drift * side;
      grid.add(entity(n), x, random.nextFloat(side), random.nextFloat(side));
    }
  }
}
