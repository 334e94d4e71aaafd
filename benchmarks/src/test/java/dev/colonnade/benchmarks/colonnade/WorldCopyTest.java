package dev.colonnade.benchmarks.colonnade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.benchmarks.workload.Workload;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class WorldCopyTest {
  private static final int ENTITIES = 1000;

  @Test
  void rollbackBringsBackTheWorldOfItsLatestStep() {
    Rollback rollback = new Rollback(ENTITIES);
    MotionWorld world = (MotionWorld) rollback.storage();
    Iteration.moving(world).step();
    long moved = rollback.digest();

    rollback.step();
    world.clear();
    rollback.undo();

    assertThat(rollback.digest()).isEqualTo(moved).isNotZero();
  }

  @Test
  void everySaveWritesTheBytesFromWhichEveryLoadRebuildsTheWorld() {
    Workload save = Saving.save(ENTITIES);
    Workload load = Saving.load(ENTITIES);

    for (int round = 0; round < 2; round++) {
      save.step();
      load.step();

      assertThat(save.digest()).isEqualTo(Arrays.hashCode(Saving.saved(ENTITIES)));
      assertThat(load.digest()).isEqualTo(Bodies.digest(Bodies.newWorld(ENTITIES)));
    }
  }

  @Test
  void theBulkCopiesAgreeOnTheirCrc() {
    Workload write = Saving.bulkWrite(ENTITIES);
    Workload read = Saving.bulkRead(ENTITIES);

    write.step();
    read.step();

    assertThat(read.digest()).isEqualTo(write.digest()).isNotZero();
  }

  @Test
  void theArrayCopyFillsItsCopy() {
    Workload copy = Rollback.arrayCopy(ENTITIES);
    long blank = copy.digest();

    copy.step();

    assertThat(copy.digest()).isNotEqualTo(blank);
  }
}
