package dev.colonnade.tests.indexes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.ForEach;
import dev.colonnade.Run;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.indexes.Ledger.Account;
import dev.colonnade.tests.indexes.Ledger.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndexSystemsTest extends LedgerFixture {
  private static final int COUNT = 20_000;

  /** Reads the index of the component that it writes. */
  @ForEach(parallel = true)
  static void countNamesakes(Entity entity, AccountRef account, AccountIndex accounts) {
    EntityList all = accounts.allById(account.id());
    account.credit(all.get(0).equals(entity) ? accounts.countById(account.id()) : 0);
  }

  @ForEach(with = Account.class, parallel = true)
  static void freezeOwners(PetIndex pets, Entity entity, LedgerCommands commands) {
    if (pets.countByOwner(entity) > 0) {
      commands.addFrozen(entity);
    }
  }

  record Census(List<Integer> counts) {
    @Run(parallel = true)
    void count(AccountIndex accounts) {
      counts.add(accounts.countById(1));
    }

    @Run
    static void recruit(LedgerCommands commands) {
      commands.spawn(member(1));
    }
  }

  private final Census census = new Census(new ArrayList<>());

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void workersLookUpAtOnceAfterARestore(int workers) {
    List<Entity> members = IntStream.range(0, COUNT).mapToObj(i -> open(i % 5_000)).toList();
    Checkpoint checkpoint = world.checkpoint();
    world.add(holders, new Account(1, 0));
    world.restore(checkpoint);

    tick(workers, IndexSystemsTestSystems.countNamesakes());

    assertThat(members.stream().map(member -> world.getAccount(member).credit()).toList())
        .isEqualTo(IntStream.range(0, COUNT).mapToObj(i -> i < 5_000 ? 4 : 0).toList());
  }

  @Test
  void anIndexThatOnlyAParallelSystemAsksForIsBuiltForIt() {
    world.spawnMany(COUNT, member(1));
    Entity owner = holders.entities().get(COUNT - 1);
    world.addPet(world.spawn(), Kind.DOG, owner);

    tick(4, IndexSystemsTestSystems.freezeOwners());

    assertThat(holders.entities()).filteredOn(world::hasFrozen).containsExactly(owner);
  }

  @Test
  void aSystemFindsWhatEarlierOnesRecordedOnlyAfterTheFence() {
    SystemTask count = CensusSystems.count(census);

    tick(1, CensusSystems.recruit(), count, SystemTask.fence(), count);

    assertThat(census.counts()).containsExactly(0, 1);
  }

  @Test
  void anIndexKeepsNoSystemFromOverlappingOneThatWritesItsComponent() {
    try (Schedule schedule =
        Schedule.of(world, IndexSystemsTestSystems.countNamesakes(), CensusSystems.count(census))) {
      assertThat(schedule.describe()).contains("whose systems overlap").doesNotContain("stage 2");
    }
  }

  @Test
  void aSystemWhoseIndexTheSchemaLacksIsRefusedWhenTheScheduleIsBuilt() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Schedule.of(GameWorld.create(), CensusSystems.count(census)))
        .withMessageContaining("Account");
  }

  private void tick(int workers, SystemTask... tasks) {
    try (Schedule schedule = Schedule.builder(world).add(tasks).workers(workers).build()) {
      schedule.tick(1);
    }
  }
}
