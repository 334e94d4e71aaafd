package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.TableInfo;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openjdk.jol.info.GraphStats;
import org.openjdk.jol.vm.VM;

/** Weighs everything that a world reaches, its scratch memory included. */
class TrimTest extends WorldFixture {
  private static final int COUNT = 10_000;

  static {
    // Without these, JOL cannot find the fields of records and lambdas.
    System.setProperty("jol.magicFieldOffset", "true");
    System.setProperty("jol.skipHotspotSAAttach", "true");
    System.setProperty("jol.skipDynamicAttach", "true");
    // As it starts, JOL warns on the console of what it was just told to skip.
    PrintStream console = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    try {
      VM.current();
    } finally {
      System.setOut(console);
    }
  }

  @Test
  void anEmptiedWorldKeepsOnlyOneHandleForEachSlot() {
    GameWorld small = GameWorld.create();
    useEveryFeature(small, 100);
    useEveryFeature(world, COUNT);

    small.trim();
    world.trim();

    // Handles are leased in blocks, so a world has up to a block more slots than entities.
    long slots = COUNT + 4096;
    assertThat(weigh(world) - weigh(small)).isLessThan(slots * Long.BYTES);
  }

  @Test
  void edgesThatAreRemovedAndAddedAgainTakeNoMoreMemory() {
    List<Entity> units = units(100);
    relink(units, 2);
    long before = weigh(world);

    relink(units, 50);

    assertThat(weigh(world)).isEqualTo(before);
  }

  @Test
  void aTablesBytesAreThoseOfItsHandlesFieldsAndBits() {
    List<Entity> units = units(100);
    units.forEach(unit -> world.addStunned(unit, 1));
    units.forEach(unit -> world.setStunnedEnabled(unit, false));

    world.trim();

    long row = Long.BYTES + 2 * Float.BYTES + 2 * Integer.BYTES;
    assertThat(world.tables())
        .extracting(TableInfo::bytes)
        .containsExactly(100 * row + 2 * Long.BYTES);
  }

  @Test
  void tablesAreListedByTheirComponentsWhicheverCameFirst() {
    world.spawn(BULLET);
    unit(1);

    assertThat(world.tables())
        .extracting(TableInfo::components)
        .containsExactly(List.of("Health", "Position"), List.of("Position", "Velocity"));
  }

  private void relink(List<Entity> units, int rounds) {
    for (int round = 0; round < rounds; round++) {
      Entity target = units.get(round % 2);
      units.forEach(unit -> world.addTargeting(unit, target, 1));
      world.sync();
    }
  }

  private static void useEveryFeature(GameWorld world, int count) {
    world.onAddStunned((entity, stunned) -> {});
    Route.DEFAULT_BUFFER.change(
        world, x -> IntStream.range(0, count).forEach(i -> x.spawn(Unit.of(i))));
    world.clear();
    List<Entity> units = IntStream.range(0, count).mapToObj(i -> world.spawn(Unit.of(i))).toList();
    units.forEach(unit -> world.addStunned(unit, 1));
    Route.DEFAULT_BUFFER.change(world, x -> units.forEach(unit -> x.addVelocity(unit, 1, 1)));
    world.setStunnedEnabled(units.get(count / 2), false);
    world.add(new DazedQuery(world), new Frozen());
    units.stream().skip(1).forEach(unit -> world.attach(unit, units.get(0)));
    world.clear();
  }

  private static long weigh(GameWorld world) {
    return GraphStats.parseInstance(world).totalSize();
  }
}
