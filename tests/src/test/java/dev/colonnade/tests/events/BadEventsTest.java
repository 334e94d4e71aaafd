package dev.colonnade.tests.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.Battle.Hit;
import dev.colonnade.tests.fixture.Battle.Ping;
import dev.colonnade.tests.fixture.BattleCommands;
import dev.colonnade.tests.fixture.BattleFixture;
import dev.colonnade.tests.fixture.Colonnade_Hit;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Tasks;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BadEventsTest extends BattleFixture {
  private final Entity target = unit(7);

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BUDGETED_BUFFER")
  void anImpossibleEventThrowsAtTheCallAndLeavesNothingBehind(Route route) {
    logHits();

    change(
        route,
        x -> {
          assertThatNullPointerException()
              .isThrownBy(() -> x.emit((Hit) null))
              .withMessageContaining("Hit");
          assertThatNullPointerException()
              .isThrownBy(() -> x.emit((Ping) null))
              .withMessageContaining("Ping");
          assertThatNullPointerException()
              .isThrownBy(() -> x.emitHit(null, 1))
              .withMessageContaining("target");
          assertThatThrownBy(() -> x.emitHit(target, -1)).isInstanceOf(ArithmeticException.class);
          x.emitHit(target, 2);
        });

    assertThat(log).containsExactly("hit 2");
  }

  @Test
  void anEventIsNoComponentType() {
    assertThat(world.componentTypes())
        .extracting(ComponentType::name)
        .contains("Health")
        .doesNotContain("Hit", "Ping", "Parcel");
  }

  @Test
  void accessByTypeRefusesAnEventsLayout() {
    ComponentType<Hit> type = Colonnade_Hit.LAYOUT;
    Hit hit = new Hit(target, 1);
    List<ThrowingCallable> calls =
        List.of(
            () -> world.has(target, type),
            () -> world.get(target, type),
            () -> world.set(target, type, hit),
            () -> world.add(target, type, hit),
            () -> world.remove(target, type),
            () -> world.commands().add(target, type, hit));

    for (ThrowingCallable call : calls) {
      assertThatIllegalArgumentException()
          .isThrownBy(call)
          .withMessageContaining("Hit is not a component");
    }
  }

  @Test
  void aConditionMayRecordAnEventButNotEmitOnTheWorld() {
    logHits();

    tickOnce(
        Tasks.running(() -> {})
            .when(
                () -> {
                  assertThatIllegalStateException()
                      .isThrownBy(() -> world.emitHit(target, 1))
                      .withMessageContaining("only read");
                  world.commands().emitHit(target, 2);
                  return true;
                }));

    assertThat(log).containsExactly("hit 2");
  }

  @Test
  void aParallelSystemMayNotEmitOnTheWorld() {
    logHits();

    assertThatIllegalStateException()
        .isThrownBy(() -> tickOnce(Tasks.recordingInParallel(x -> world.emitHit(target, 1))))
        .withMessageContaining("parallel");

    assertThat(heard()).isEmpty();
  }

  @Test
  void aSystemsCommandsEmitNothingAfterItsCall() {
    List<BattleCommands> kept = new ArrayList<>();
    tickOnce(recording(kept::add));

    assertThatIllegalStateException().isThrownBy(() -> kept.get(0).emitHit(target, 1));
    assertThatIllegalStateException().isThrownBy(() -> kept.get(0).emitPing());
  }
}
