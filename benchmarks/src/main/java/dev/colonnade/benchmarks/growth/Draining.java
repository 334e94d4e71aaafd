package dev.colonnade.benchmarks.growth;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Loops that change every entity on the world, with no sync point, and ask a query in between. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 60)
@Measurement(iterations = 40)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class Draining {
  @Component
  record Job(int number) {}

  @Component
  record Done() {}

  @Component
  record Boss() {}

  @Bundle
  record Work(Job job) {}

  @Schema({Work.class, Done.class, Boss.class})
  interface Office {}

  @Query(without = Done.class)
  interface Open {
    Entity entity();

    JobView job();
  }

  @Query(with = Boss.class)
  interface Bosses {
    Entity entity();
  }

  @Param({"10000", "100000"})
  public int entities;

  private OfficeWorld world;
  private OpenQuery open;
  private BossesQuery bosses;

  @Setup(Level.Iteration)
  public void fill() {
    world = OfficeWorld.create();
    world.spawnMany(entities, new Work(new Job(1)));
    world.sync();
    open = new OpenQuery(world);
    bosses = new BossesQuery(world);
  }

  @Benchmark
  public void destroyTheFirst() {
    for (Open job; (job = open.first()) != null; ) {
      world.destroy(job.entity());
    }
  }

  @Benchmark
  public void addWhileAnotherIsEmpty() {
    for (Open job : open) {
      if (bosses.isEmpty()) {
        world.addDone(job.entity());
      }
    }
  }

  @Benchmark
  public void addWhileCounting() {
    for (Open job : open) {
      if (open.count() > 1) {
        world.addDone(job.entity());
      }
    }
  }

  @Benchmark
  public void addAlone() {
    for (Open job : open) {
      world.addDone(job.entity());
    }
  }
}
