package dev.colonnade.tests.misuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.Checkpoint;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.IndexKey;
import dev.colonnade.Schema;
import dev.colonnade.tests.fixture.Battle;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Unit;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** After a damaged world is mended, its indexes are right and its hooks hear only what is new. */
class MendedListenersTest {
  private static final int TRIALS = 60;

  @Component
  record Ticket(@IndexKey int number) {}

  @Schema({Battle.class, Ticket.class})
  interface Fair {}

  enum Mending {
    CLEAR,
    RESTORE,
    LOAD
  }

  private final FairWorld world = FairWorld.create();
  private final LivingQuery living = new LivingQuery(world);
  private final TicketIndex tickets = new TicketIndex(world);
  private final List<String> log = new ArrayList<>();
  private boolean logging;

  @ParameterizedTest
  @EnumSource
  void indexesAndHooksWorkAgain(Mending mending) throws Exception {
    world.addTicket(world.spawn(Unit.of(7)), 1);
    Checkpoint checkpoint = world.checkpoint();
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    world.save(save);
    listen();
    int damaged = 0;

    for (int trial = 0; trial < TRIALS; trial++) {
      logging = false;
      Overflow.strike(trial, this::useEverything);
      if (catchThrowable(world::entityCount) != null) {
        damaged++;
        assertRefused();
        logging = true;
        switch (mending) {
          case CLEAR -> world.clear();
          case RESTORE -> world.restore(checkpoint);
          case LOAD -> world.load(new ByteArrayInputStream(save.toByteArray()));
        }
        assertMended(mending);
      }
    }

    assertThat(damaged).as("trials that damaged the world").isGreaterThan(2);
  }

  private void listen() {
    world.onEmitHit(hit -> note("hit"));
    world.onChangeHealth((entity, old, value) -> note("change"));
    world.onRestore(() -> note("restore"));
    living.onEnter((entity, row) -> note("enter"));
    living.onExit((entity, row) -> note("exit"));
  }

  private void note(String line) {
    if (logging) {
      log.add(line);
    }
  }

  private void useEverything() {
    Entity parent = world.spawn(Unit.of(1));
    Entity child = world.spawn(Unit.of(2));
    world.addTicket(child, 2);
    world.setTicket(child, 3);
    world.attach(child, parent);
    living.forEach(row -> row.health().points(row.health().points() + 1));
    world.emitHit(child, 1);
    world.destroy(parent);
    world.sync();
  }

  private void assertRefused() {
    List<ThrowingCallable> calls =
        List.of(
            () -> tickets.firstByNumber(1),
            () -> new TicketIndex(world),
            () -> living.onEnter((entity, row) -> {}),
            () -> world.onRestore(() -> {}),
            () -> world.onChangeHealth((entity, old, value) -> {}),
            world::emitPing);
    for (ThrowingCallable call : calls) {
      assertThatIllegalStateException().isThrownBy(call).withMessageContaining("clear, restore");
    }
  }

  private void assertMended(Mending mending) {
    world.sync();
    assertThat(log)
        .isEqualTo(
            switch (mending) {
              case CLEAR -> List.of();
              case RESTORE -> List.of("restore");
              case LOAD -> List.of("enter");
            });
    assertThat(tickets.allByNumber(1)).containsExactlyElementsOf(living.entities());
    assertThat(tickets.countByNumber(2) + tickets.countByNumber(3)).isZero();
    log.clear();

    Entity unit = world.spawn(Unit.of(1));
    world.emitHit(unit, 1);
    world.setHealth(unit, 2);
    world.destroy(unit);
    world.sync();
    assertThat(log).containsExactly("enter", "hit", "change", "exit");
    log.clear();
  }
}
