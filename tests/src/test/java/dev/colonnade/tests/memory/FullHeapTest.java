package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.tests.fixture.ChildJvm;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** However little of the heap is free, a bulk request is either refused or carried out whole. */
class FullHeapTest {
  private static final int ROWS = 16_384;

  /** An int for each row, so that every array in turn is the one that does not fit. */
  private static final int STEP_BYTES = Integer.BYTES * ROWS;

  /** A refusal needs a little memory itself. */
  private static final int FIRST_STEPS = 4;

  @Test
  @Tag("exhaustive")
  void inAHeapThatIsFreedStepByStep(@TempDir Path folder) throws IOException, InterruptedException {
    List<String> command =
        ChildJvm.command(
            "-Xmx16m",
            "-Xmn1m",
            "-XX:MarkSweepDeadRatio=0",
            "-XX:TieredStopAtLevel=1",
            FullHeapTest.class.getName());
    ChildJvm.run(command, folder, Duration.ofMinutes(5));
  }

  public static void main(String[] arguments) {
    int refusals = 0;
    for (BulkRequest request : BulkRequest.values()) {
      for (Listener listener : List.of(Listener.NOBODY, Listener.ALL)) {
        refusals += repeatUntilItFits(request, listener);
      }
    }
    assertThat(refusals).isGreaterThan(5 * BulkRequest.values().length);
  }

  private static int repeatUntilItFits(BulkRequest request, Listener listener) {
    HeavyWorld world = HeavyWorld.create();
    List<Long> expected = outcomeWithRoom(request, listener);
    long[] heard = {0};
    Runnable work = request.prepare(world, ROWS);
    listener.listen(world, () -> heard[0]++);
    heard[0] = 0;

    List<byte[]> ballast = fillHeap();
    int refusals = -1;
    OutOfMemoryError failure;
    do {
      refusals++;
      ballast.remove(ballast.size() - 1);
      failure = attempt(work);
    } while (failure != null && String.valueOf(failure.getMessage()).contains("not carried out"));
    ballast.clear();

    String what = request + " heard by " + listener + " after " + refusals + " refusals";
    assertThat(failure).as(what).isNull();
    assertThat(outcome(world, heard[0])).as(what).isEqualTo(expected);
    return refusals;
  }

  private static List<Long> outcomeWithRoom(BulkRequest request, Listener listener) {
    HeavyWorld world = HeavyWorld.create();
    long[] heard = {0};
    Runnable work = request.prepare(world, ROWS);
    listener.listen(world, () -> heard[0]++);
    heard[0] = 0;
    work.run();
    return outcome(world, heard[0]);
  }

  // Not a checksum, since a refused command has used up its handles.
  private static List<Long> outcome(HeavyWorld world, long heard) {
    return List.of(
        heard,
        (long) world.entityCount(),
        (long) new HulledQuery(world).count(),
        (long) new OpenQuery(world).count(),
        (long) new HullIndex(world).countByPoints(7));
  }

  private static OutOfMemoryError attempt(Runnable work) {
    try {
      work.run();
      return null;
    } catch (OutOfMemoryError failure) {
      return failure;
    }
  }

  private static List<byte[]> fillHeap() {
    List<byte[]> ballast = new ArrayList<>(1_000);
    try {
      while (true) {
        ballast.add(new byte[STEP_BYTES]);
      }
    } catch (OutOfMemoryError full) {
      for (int i = 1; i < FIRST_STEPS; i++) {
        ballast.remove(ballast.size() - 1);
      }
      return ballast;
    }
  }
}
