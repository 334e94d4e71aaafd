package dev.colonnade.tests.hooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.tests.fixture.BattleFixture;
import dev.colonnade.tests.fixture.LevelView;
import org.junit.jupiter.api.Test;

/** A field's setter has stored what the record's constructor refuses. */
class RefusedValuesTest extends BattleFixture {
  @Query
  interface Ranked {
    LevelView level();
  }

  private final Entity entity = unit(7);

  @Test
  void aChangeToOrFromARefusedValueIsLostWithAnExceptionAndLaterOnesAreHeard() {
    world.addLevel(entity, 1);
    world.onChangeLevel((it, old, value) -> log.add(old.number() + ">" + value.number()));
    world.onChangeScore((old, value) -> log.add("score"));

    world.levelRef(entity).number(-5);
    world.setScore(1);
    assertThatIllegalArgumentException()
        .isThrownBy(world::sync)
        .withMessageContainingAll("onChangeLevel", entity.toString(), "-5")
        .withCauseInstanceOf(ArithmeticException.class);
    assertThat(heard()).containsExactly("score");

    world.setLevel(entity, 2);
    assertThatIllegalArgumentException()
        .isThrownBy(world::sync)
        .withMessageContainingAll("earlier", "-5");

    world.setLevel(entity, 3);
    assertThat(heard()).containsExactly("2>3");
  }

  @Test
  void aRefusedValueOfASingletonIsNamedWithoutAnEntity() {
    world.onChangeLives((old, value) -> log.add("heard"));

    world.livesRef().left(-5);

    assertThatIllegalArgumentException()
        .isThrownBy(world::sync)
        .withMessageContainingAll("onChangeLives", "-5")
        .withMessageNotContaining("Entity");
    assertThat(heard()).isEmpty();
  }

  @Test
  void aRefusedValueThatIsPutRightBeforeItIsReportedDoesNoHarm() {
    world.addLevel(entity, 1);
    world.onChangeLevel((it, old, value) -> log.add(old.number() + ">" + value.number()));

    world.levelRef(entity).number(-5);
    world.levelRef(entity).number(2);

    assertThat(heard()).containsExactly("1>2");
  }

  @Test
  void anExitsViewShowsARefusedValue() {
    world.addLevel(entity, 1);
    new RankedQuery(world).onExit((it, row) -> log.add("exit " + row.level().number()));

    world.levelRef(entity).number(-5);
    world.destroy(entity);

    assertThat(heard()).containsExactly("exit -5");
  }
}
