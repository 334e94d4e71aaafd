package dev.colonnade.benchmarks.prefabs;

import dev.colonnade.Checkpoint;
import dev.colonnade.ForEach;
import dev.colonnade.Schedule;
import dev.colonnade.benchmarks.prefabs.Navy.Berth;
import dev.colonnade.benchmarks.prefabs.Navy.Course;
import dev.colonnade.benchmarks.prefabs.Navy.Hull;
import dev.colonnade.benchmarks.prefabs.Navy.Ship;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * How long the world's thread takes for a tick of 100,000 ships that begins with a save to a file.
 * Between ticks, every side waits for the save and then for a frame, so all start with equally cold
 * caches. That is not timed.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 3, time = 1000, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 1000, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class Autosave {
  static final class Sailing {
    private Sailing() {}

    @ForEach
    static void sail(BerthRef berth, CourseView course) {
      berth.set(berth.x() + course.x(), berth.y() + course.y());
    }
  }

  private final NavyWorld world = NavyWorld.create();
  private final Schedule schedule = Schedule.of(world, SailingSystems.sail());
  private final ExecutorService saver = Executors.newSingleThreadExecutor();
  private Future<?> saving = CompletableFuture.completedFuture(null);
  private Checkpoint checkpoint;
  private Path file;

  @Setup
  public void build() throws IOException {
    for (int i = 0; i < 100_000; i++) {
      world.spawn(new Ship(new Berth(i, 0), new Course(1, i), new Hull(i, i)));
    }
    checkpoint = world.checkpoint();
    file = Files.createTempFile("autosave", ".save");
    // Ticks that are a frame apart would take minutes to be compiled.
    for (int i = 0; i < 10_000; i++) {
      withCheckpoint();
    }
  }

  @TearDown(Level.Invocation)
  public void awaitNextFrame() throws InterruptedException, ExecutionException {
    saving.get();
    Thread.sleep(16);
  }

  @TearDown
  public void close() throws IOException {
    saver.shutdown();
    Files.delete(file);
  }

  @Benchmark
  public void tickAlone() {
    schedule.tick(1);
  }

  @Benchmark
  public void withCheckpoint() {
    world.checkpointInto(checkpoint);
    schedule.tick(1);
  }

  @Benchmark
  public void withBackgroundSave() {
    world.checkpointInto(checkpoint);
    saving =
        saver.submit(
            () -> {
              checkpoint.save(file);
              return file;
            });
    schedule.tick(1);
  }

  @Benchmark
  public void withSave() throws IOException {
    world.save(file);
    schedule.tick(1);
  }
}
