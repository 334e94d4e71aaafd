package dev.colonnade.tests.rollback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.colonnade.Checkpoint;
import dev.colonnade.Schedule;
import dev.colonnade.tests.fixture.Colony;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldDump;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MispredictionTest extends WorldFixture {
  static Stream<Named<Consumer<GameWorld>>> mispredictions() {
    return Stream.of(
        named("a new archetype", world -> world.addFrozen(world.spawn(BULLET))),
        named(
            "an archetype that is needed later",
            world -> world.addVisible(world.spawn(Unit.of(9)))),
        named(
            "shared values in another order",
            world ->
                Stream.of("fur2", "scales", "fur0")
                    .forEach(name -> world.addMaterial(world.spawn(Unit.of(9)), name))),
        named(
            "a burst that grows every array",
            world -> world.commands().spawnMany(30_000, Unit.of(1))),
        named(
            "a discarded spawn",
            world -> {
              world.commands().spawnMany(7, BULLET);
              world.commands().discard();
            }),
        named("a mass death", world -> world.destroy(new LivingQuery(world))));
  }

  @ParameterizedTest
  @MethodSource("mispredictions")
  void aPeerThatRestoresAndReplaysEndsLikeOneThatNeverMispredicted(
      Consumer<GameWorld> misprediction) {
    GameWorld steady = Colony.populate(7, 1_500);
    GameWorld hasty = Colony.populate(7, 1_500);
    LivingQuery hastyLiving = new LivingQuery(hasty);
    Checkpoint confirmed = hasty.checkpoint();
    try (Schedule steadySchedule = Colony.schedule(steady).build();
        Schedule hastySchedule = Colony.schedule(hasty).workers(2).build()) {
      for (int tick = 0; tick < 4; tick++) {
        misprediction.accept(hasty);
        hastySchedule.tick(1);
        hastySchedule.tick(1);
        hasty.restore(confirmed);

        playConfirmedInput(hasty, hastySchedule);
        playConfirmedInput(steady, steadySchedule);
        hasty.checkpointInto(confirmed);

        assertThat(listOf(hastyLiving.entities()))
            .isEqualTo(listOf(new LivingQuery(steady).entities()));
        assertThat(hasty.checksum()).isEqualTo(steady.checksum());
      }
    }
    assertThat(WorldDump.of(hasty)).isEqualTo(WorldDump.of(steady));
  }

  private static void playConfirmedInput(GameWorld peer, Schedule schedule) {
    peer.addVelocity(peer.spawn(Unit.of(9)), 1, 1);
    peer.commands().addVisible(peer.commands().spawn(Unit.of(9)));
    schedule.tick(1);
  }
}
