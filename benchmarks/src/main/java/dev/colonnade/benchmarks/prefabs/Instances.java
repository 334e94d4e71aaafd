package dev.colonnade.benchmarks.prefabs;

import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.benchmarks.prefabs.Navy.Berth;
import dev.colonnade.benchmarks.prefabs.Navy.Course;
import dev.colonnade.benchmarks.prefabs.Navy.Gun;
import dev.colonnade.benchmarks.prefabs.Navy.Hull;
import dev.colonnade.benchmarks.prefabs.Navy.Ship;
import dev.colonnade.benchmarks.prefabs.Navy.Turret;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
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

/** Making 1,000 ships and applying them, for each ship. Emptying the world is not timed. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Instances.SHIPS)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class Instances {
  static final int SHIPS = 1000;
  private static final int TURRETS = 9;

  /** Where the changes are made. */
  public enum Route {
    WORLD,
    LOCAL_BUFFER,
    DEFAULT_BUFFER
  }

  @Param public Route route;

  private final NavyWorld world = NavyWorld.create();
  private final AfloatQuery afloat = new AfloatQuery(world);
  private @Nullable NavyCommands buffer;
  private NavyChanges changes;
  private EntityPrefab boat;
  private EntityPrefab warship;

  // Kept records are the quickest way by hand, whatever the JIT inlines.
  private final Ship shipParts = new Ship(new Berth(3, 4), new Course(1, 0), new Hull(100, 100));
  private final Turret[] turretParts = new Turret[TURRETS];

  @Setup
  public void build() {
    buffer =
        switch (route) {
          case WORLD -> null;
          case LOCAL_BUFFER -> world.createLocalCommands();
          case DEFAULT_BUFFER -> world.commands();
        };
    changes = buffer == null ? world : buffer;
    Arrays.setAll(turretParts, i -> new Turret(new Berth(i, 0), new Hull(9, 9), new Gun(2, 5)));
    boat = world.capture(spawnBoat(world));
    warship = world.capture(spawnWarship(world));
    // A game has both kinds, so neither side is compiled for one alone.
    for (int i = 0; i < 20; i++) {
      oneByHand();
      onePrefab();
      tenByHand();
      tenPrefab();
      empty();
    }
  }

  @Setup(Level.Invocation)
  public void empty() {
    world.destroy(afloat);
  }

  @Benchmark
  public void oneByHand() {
    for (int i = 0; i < SHIPS; i++) {
      spawnBoat(changes);
    }
    apply();
  }

  @Benchmark
  public void onePrefab() {
    for (int i = 0; i < SHIPS; i++) {
      changes.instantiate(boat);
    }
    apply();
  }

  @Benchmark
  public void oneMovedPrefab() {
    for (int i = 0; i < SHIPS; i++) {
      changes.instantiate(boat.with(new Berth(i, 4)));
    }
    apply();
  }

  @Benchmark
  public void tenByHand() {
    for (int i = 0; i < SHIPS; i++) {
      spawnWarship(changes);
    }
    apply();
  }

  @Benchmark
  public void tenPrefab() {
    for (int i = 0; i < SHIPS; i++) {
      changes.instantiate(warship);
    }
    apply();
  }

  private Entity spawnBoat(NavyChanges to) {
    return to.spawn(shipParts);
  }

  private Entity spawnWarship(NavyChanges to) {
    Entity ship = spawnBoat(to);
    for (Turret turret : turretParts) {
      to.attach(to.spawn(turret), ship);
    }
    return ship;
  }

  private void apply() {
    if (buffer == null) {
      world.sync();
    } else {
      world.apply(buffer);
    }
  }
}
