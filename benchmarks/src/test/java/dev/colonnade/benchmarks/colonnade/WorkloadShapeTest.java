package dev.colonnade.benchmarks.colonnade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.colonnade.benchmarks.workload.MixedRules;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The workloads are what their titles say. */
class WorkloadShapeTest {
  @Test
  void theHugeWorldHas300Types2000TablesAndAMillionEntities() {
    WideWorld world = WideWorld.create();
    OneCommand.fill(world, world.createLocalCommands());
    world.trim();

    assertThat(world.componentTypes()).hasSize(300);
    assertThat(world.tables()).filteredOn(table -> table.rows() > 0).hasSize(2000);
    assertThat(world.entityCount()).isEqualTo(1_000_000);
  }

  @Test
  void theBusyProgramHas30TypesAnd20Systems() {
    assertThat(BusyWorld.create().componentTypes()).hasSize(30);
    assertThat(Small.tasks()).hasSize(20);
  }

  @Test
  void aMixedTickReplacesTwoPercentAndChangesFivePercent() {
    IntPredicate dies = seed -> MixedRules.dies(MixedRules.firstAge(seed) + 1);
    IntPredicate ignites = seed -> MixedRules.catchesFire(seed, MixedRules.firstAge(seed) + 1);
    IntPredicate goesOut = seed -> MixedRules.goesOut(MixedRules.firstAge(seed) + 1);

    assertThat(seeds().filter(dies).count()).isCloseTo(2000, withinPercentage(5));
    assertThat(seeds().filter(ignites.or(goesOut)).count()).isCloseTo(5000, withinPercentage(5));
  }

  private static IntStream seeds() {
    return IntStream.range(0, 100_000).map(MixedRules::nextSeed);
  }
}
