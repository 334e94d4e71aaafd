package dev.colonnade.benchmarks.growth;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.ForEach;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.benchmarks.workload.Footprint;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A thousand entities, on which each tick switches 200 of 20 tags and runs one system. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 2,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 1)
@Measurement(iterations = 3)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class TagChurn {
  private static final int TIMED_TICKS = 100;

  @Component
  record Spot(float x, float y) {}

  @Component
  record Tag0() {}

  @Component
  record Tag1() {}

  @Component
  record Tag2() {}

  @Component
  record Tag3() {}

  @Component
  record Tag4() {}

  @Component
  record Tag5() {}

  @Component
  record Tag6() {}

  @Component
  record Tag7() {}

  @Component
  record Tag8() {}

  @Component
  record Tag9() {}

  @Component
  record Tag10() {}

  @Component
  record Tag11() {}

  @Component
  record Tag12() {}

  @Component
  record Tag13() {}

  @Component
  record Tag14() {}

  @Component
  record Tag15() {}

  @Component
  record Tag16() {}

  @Component
  record Tag17() {}

  @Component
  record Tag18() {}

  @Component
  record Tag19() {}

  @Bundle
  record Unit(Spot spot) {}

  @Schema({
    Unit.class,
    Tag0.class,
    Tag1.class,
    Tag2.class,
    Tag3.class,
    Tag4.class,
    Tag5.class,
    Tag6.class,
    Tag7.class,
    Tag8.class,
    Tag9.class,
    Tag10.class,
    Tag11.class,
    Tag12.class,
    Tag13.class,
    Tag14.class,
    Tag15.class,
    Tag16.class,
    Tag17.class,
    Tag18.class,
    Tag19.class
  })
  interface Tagged {}

  private record Tag<T>(ComponentType<T> type, T value) {
    static <T> Tag<T> of(ComponentType<T> type, List<Record> values) {
      Class<T> kind = type.recordClass();
      return new Tag<>(
          type, values.stream().filter(kind::isInstance).map(kind::cast).toList().get(0));
    }

    void toggle(TaggedWorld world, Entity unit) {
      if (world.has(unit, type)) {
        world.remove(unit, type);
      } else {
        world.add(unit, type, value);
      }
    }
  }

  /** Carries the size of the world and its schedule out of the forked JVM. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Heap {
    public long kilobytes;
  }

  /** The tick in the middle of those that are timed. */
  @Param({"500", "5000"})
  public int tick;

  private final EntityList units = new EntityList();
  private TaggedWorld world;
  private Schedule schedule;
  private List<? extends Tag<?>> tags;
  private Random random;

  @ForEach
  static void move(SpotRef spot) {
    spot.x(spot.x() + 1);
  }

  @Setup(Level.Iteration)
  public void playUntilJustBefore() {
    List<Record> values =
        List.of(
            new Tag0(),
            new Tag1(),
            new Tag2(),
            new Tag3(),
            new Tag4(),
            new Tag5(),
            new Tag6(),
            new Tag7(),
            new Tag8(),
            new Tag9(),
            new Tag10(),
            new Tag11(),
            new Tag12(),
            new Tag13(),
            new Tag14(),
            new Tag15(),
            new Tag16(),
            new Tag17(),
            new Tag18(),
            new Tag19());
    world = TaggedWorld.create();
    schedule = Schedule.of(world, TagChurnSystems.move());
    tags =
        world.componentTypes().stream()
            .filter(type -> type.fields().isEmpty())
            .map(type -> Tag.of(type, values))
            .toList();
    random = new Random(1);
    world.spawnMany(1000, new Unit(new Spot(0, 0)), units);
    play(tick - TIMED_TICKS / 2);
  }

  @Benchmark
  @OperationsPerInvocation(TIMED_TICKS)
  public void time() {
    play(TIMED_TICKS);
  }

  /** Its time means nothing. */
  @Benchmark
  @Fork(1)
  @Warmup(iterations = 0)
  @Measurement(iterations = 1)
  public void heap(Heap heap) {
    play(TIMED_TICKS / 2);
    heap.kilobytes = Footprint.of(schedule) / 1000;
  }

  private void play(int ticks) {
    for (int done = 0; done < ticks; done++) {
      for (int i = 0; i < 200; i++) {
        Entity unit = units.get(random.nextInt(units.size()));
        tags.get(random.nextInt(tags.size())).toggle(world, unit);
      }
      schedule.tick(1);
    }
  }
}
