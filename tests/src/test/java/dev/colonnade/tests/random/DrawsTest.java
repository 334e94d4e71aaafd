package dev.colonnade.tests.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.KeyedRandom;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What counts as a draw, and when a generator may be drawn from. */
class DrawsTest extends DiceFixture {
  private final List<KeyedRandom> kept = new ArrayList<>();

  @ParameterizedTest
  @EnumSource
  void everyMethodTakesExactlyOneDraw(Draw draw) {
    KeyedRandom random = KeyedRandom.of(1);
    for (int i = 0; i < 200; i++) {
      draw.from(random);
    }

    assertThat(random.nextLong()).isEqualTo(longs(KeyedRandom.of(1), 201).get(200));
  }

  @Test
  void aRangeOfOneNumberTakesADrawAndARefusedOneTakesNone() {
    KeyedRandom random = KeyedRandom.of(1);
    random.nextInt(1);
    assertThatIllegalArgumentException().isThrownBy(() -> random.nextInt(0));

    assertThat(random.nextLong()).isEqualTo(longs(KeyedRandom.of(1), 2).get(1));
  }

  @Test
  void twoParametersShareOneGenerator() {
    units(2);
    List<Long> fromTwo = new ArrayList<>();
    List<Long> fromOne = new ArrayList<>();

    notedIn(Dice.forEachWithTwo((entity, random) -> fromTwo.add(random.nextLong())));
    notedIn(Dice.forEach((entity, random) -> fromOne.addAll(longs(random, 2))));

    assertThat(fromTwo).hasSize(4).isEqualTo(fromOne);
  }

  @ParameterizedTest
  @EnumSource
  void aSystemsGeneratorThrowsOnceItsCallHasFinished(Draw draw) {
    unit(0);
    tickOnce(
        Dice.once(kept::add),
        Dice.forEach((entity, random) -> kept.add(random)),
        Dice.forEachInParallel((entity, random) -> kept.add(random)));

    assertThat(kept).hasSize(3).allSatisfy(random -> assertFinished(draw, random));
  }

  @Test
  void aLaterSystemCannotUseAnEarlierOnesGenerator() {
    tickOnce(Dice.once(kept::add), Dice.once(own -> assertFinished(Draw.LONG, kept.get(0))));
  }

  @Test
  void aGeneratorMadeFromADrawOutlivesTheCall() {
    tickOnce(Dice.once(random -> kept.add(KeyedRandom.of(random.nextLong()))));

    assertThat(longs(kept.get(0), 3)).doesNotHaveDuplicates();
  }

  @Test
  void ofRefusesNull() {
    assertThatNullPointerException()
        .isThrownBy(() -> KeyedRandom.of((long[]) null))
        .withMessageContaining("keys");
  }

  private static void assertFinished(Draw draw, KeyedRandom random) {
    assertThatIllegalStateException()
        .isThrownBy(() -> draw.from(random))
        .withMessageContaining("call has finished");
  }
}
