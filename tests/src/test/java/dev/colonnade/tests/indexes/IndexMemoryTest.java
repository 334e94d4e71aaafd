package dev.colonnade.tests.indexes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.tests.fixture.Allocations;
import dev.colonnade.tests.fixture.ChildJvm;
import dev.colonnade.tests.fixture.Garbage;
import dev.colonnade.tests.fixture.Weight;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IndexMemoryTest extends LedgerFixture {
  private static final int COUNT = 10_000;

  @Test
  void lookUpsMakeNoGarbageOnceCompiled(@TempDir Path folder)
      throws IOException, InterruptedException {
    // Waiting for each compilation makes the result the same however busy the machine is.
    ChildJvm.run(
        ChildJvm.command("-Xbatch", WarmLookUps.class.getName()), folder, Duration.ofMinutes(5));
  }

  static final class WarmLookUps {
    private static final int WARMING_ROUNDS = 10;

    public static void main(String[] arguments) {
      LedgerWorld world = LedgerWorld.create();
      AccountIndex accounts = new AccountIndex(world);
      IntStream.range(0, COUNT).forEach(i -> world.spawn(member(i / 2)));
      EntityList list = new EntityList();
      int[] found = {0};
      Runnable lookUps =
          () -> {
            found[0] = 0;
            for (int id = 0; id < COUNT; id++) {
              found[0] += accounts.countById(id) + accounts.allById(id, list).size();
              found[0] += accounts.firstById(id).equals(Entity.NONE) ? 0 : 1;
            }
          };
      for (int round = 0; round < WARMING_ROUNDS; round++) {
        lookUps.run();
      }

      assertThat(Allocations.during(lookUps)).isLessThan(COUNT / 2);
      assertThat(found[0]).isEqualTo(5 * COUNT / 2);
    }
  }

  @Test
  void keysThatComeAndGoTakeNoMoreMemory() {
    TileIndex tiles = new TileIndex(world);
    Entity walker = world.spawn();
    world.addTile(walker, 0, 0, "start");
    world.sync();
    walk(walker, 0, 100);
    long before = Weight.of(world);

    walk(walker, 100, COUNT);

    assertThat(Weight.of(world) - before).isLessThan(1_000);
    assertThat(tiles.firstByCell(world.getTile(walker).cell())).isEqualTo(walker);
  }

  private void walk(Entity walker, int from, int to) {
    IntStream.range(from, to).forEach(i -> world.setTile(walker, i, -i, "floor " + i));
  }

  @Test
  void aStringThatIsNoLongerAKeyCanBeCollected() {
    NameIndex names = new NameIndex(world);
    List<Consumer<Entity>> ends =
        List.of(entity -> world.setName(entity, "other"), world::destroy, entity -> world.clear());

    for (Consumer<Entity> end : ends) {
      Entity entity = world.spawn();
      WeakReference<?> text = Garbage.lend("a".repeat(2), it -> world.addName(entity, it));
      end.accept(entity);
      world.sync();
      Garbage.assertCollected(text, world, names);
    }
  }

  @Test
  void aSecondIndexObjectSharesTheFirstsMemory() {
    IntStream.range(0, COUNT).forEach(this::open);
    long before = Weight.of(accounts, world);

    assertThat(Weight.of(accounts, world, new AccountIndex(world)) - before).isLessThan(1_000);
  }

  @Test
  void trimGivesBackWhatAnEmptiedIndexTook() {
    LedgerWorld unindexed = LedgerWorld.create();
    for (LedgerWorld each : List.of(world, unindexed)) {
      IntStream.range(0, COUNT).forEach(i -> each.spawn(member(i)));
      each.clear();
      each.trim();
    }

    assertThat(Weight.of(world) - Weight.of(unindexed)).isLessThan(COUNT);
    Entity member = open(1);
    assertThat(accounts.firstById(1)).isEqualTo(member);
  }
}
