package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.Schema;
import dev.colonnade.Subscription;
import dev.colonnade.WorldEvent;
import dev.colonnade.tests.manual.Data.Game;
import dev.colonnade.tests.manual.Data.Health;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The code of docs/hooks.md and docs/hook-order.md. */
class HooksPageTest {
  // @start region=event
  @WorldEvent
  record Hit(Entity target, int amount) {}

  @Schema({Game.class, Hit.class})
  interface Duel {}

  // @end

  private final DuelWorld world = DuelWorld.create();
  private final MoverQuery movers = new MoverQuery(world);
  private final Entity ship = world.spawn(Data.missile(3, 1));
  private final List<String> log = new ArrayList<>();

  @BeforeEach
  void giveTheShipHealth() {
    world.addHealth(ship, 7);
    world.sync();
  }

  @Test
  void hookHearsARemovalAtTheSyncPoint() {
    // @start region=hooks
    List<Health> lost = new ArrayList<>();
    Subscription hook = world.onRemoveHealth((entity, old) -> lost.add(old));

    world.destroy(ship);
    assertThat(lost).isEmpty();
    world.sync();
    assertThat(lost).containsExactly(new Health(7));

    hook.close();
    // @end
  }

  @Test
  void twoWritesAreHeardAsOneChange() {
    // @start region=on-change
    world.onChangeHealth((entity, old, value) -> log.add(old.points() + " to " + value.points()));

    world.setHealth(ship, 5);
    world.healthRef(ship).points(4);
    world.sync();
    assertThat(log).containsExactly("7 to 4");
    // @end
  }

  @Test
  void singletonsHookTakesNoEntity() {
    // @start region=on-change-singleton
    world.onChangeScore((old, value) -> log.add("+" + (value.points() - old.points())));
    // @end
    world.setScore(100);
    world.sync();
    assertThat(log).containsExactly("+100");
  }

  @Test
  void freezingAndThawingAreAnExitAndAnEntry() {
    // @start region=on-enter
    movers.onEnter((entity, m) -> log.add("moves from " + m.position().x()));
    movers.onExit((entity, m) -> log.add("stops at " + m.position().x()));

    world.addFrozen(ship); // Mover leaves out what is Frozen.
    world.setPosition(ship, 8, 0);
    world.removeFrozen(ship);
    world.sync();
    assertThat(log).containsExactly("stops at 3.0", "moves from 8.0");
    // @end
  }

  @Test
  void eventsOfTheWorldAndOfABufferAreHeard() {
    // @start region=event-use
    world.onEmitHit(hit -> log.add("hit for " + hit.amount()));

    world.emit(new Hit(ship, 3));
    world.commands().emitHit(ship, 4);
    world.apply();
    assertThat(log).containsExactly("hit for 3", "hit for 4");
    // @end
  }

  @Test
  void restoreHookReadsTheRestoredWorld() {
    Checkpoint checkpoint = world.checkpoint();
    world.destroy(ship);
    // @start region=on-restore
    world.onRestore(() -> log.add("back to " + movers.count()));

    world.restore(checkpoint);
    assertThat(log).containsExactly("back to 1");
    // @end
  }

  @Test
  void destroyIsHeardAfterTheWriteBeforeIt() {
    // @start region=hook-order
    world.onRemoveHealth((entity, old) -> log.add("remove"));
    world.onChangeHealth((entity, old, value) -> log.add("change"));
    world.onEmitHit(hit -> log.add("hit"));
    movers.onExit((entity, m) -> log.add("exit"));

    world.setHealth(ship, 0);
    world.emitHit(ship, 7);
    world.destroy(ship);
    world.sync();
    assertThat(log).containsExactly("hit", "change", "exit", "remove");
    // @end
  }
}
