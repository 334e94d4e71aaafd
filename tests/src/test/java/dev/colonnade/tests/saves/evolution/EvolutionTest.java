package dev.colonnade.tests.saves.evolution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.TableInfo;
import dev.colonnade.tests.saves.evolution.after.Patch;
import dev.colonnade.tests.saves.evolution.before.Release;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvolutionTest extends Upgrade {
  @Test
  void reorderedWidenedAndAddedFieldsNeedNoOption() throws IOException {
    old.addBody(first, (byte) -1, (short) -2, '\uffff', -4, Integer.MAX_VALUE, 0.1f, (byte) -7);

    load(strict);

    assertThat(world.getBody(first))
        .isEqualTo(
            new Patch.Body(
                (short) -7,
                0.1f,
                Integer.MAX_VALUE,
                -4,
                65_535,
                -2,
                -1,
                2.5f,
                "rock",
                Patch.Mood.CALM,
                Entity.NONE));
  }

  @Test
  void constantsSingletonsAndRelationsAreFoundByNameOrFormerName() throws IOException {
    old.addAi(first, Release.Mood.CROSS);
    old.addAi(second, Release.Mood.CALM);
    old.setScore(12);
    old.addLikes(first, second, (short) 3);
    world.setWeather(9);

    load(strict);

    assertThat(world.getAi(first).mood()).isEqualTo(Patch.Mood.ANGRY);
    assertThat(world.getAi(second).mood()).isEqualTo(Patch.Mood.CALM);
    assertThat(world.getTally()).isEqualTo(new Patch.Tally(12, true));
    assertThat(world.getLoves(first, second)).isEqualTo(new Patch.Loves(1, 3));
    assertThat(world.getWeather().wind()).isEqualTo(4);
  }

  @Test
  void oneRefusalNamesEverythingThatWouldBeLost() {
    addWhatThePatchCannotHold();

    assertThat(refusal(strict).lines().filter(line -> line.startsWith(" ")).map(String::strip))
        .containsExactly(
            "Ai.mood.SULKING: the enum has no such constant",
            "Heading.degrees: it was saved as LONG, and the field is INT",
            "Hp.armour: there is no such field",
            "Mana: there is no such component",
            "Rides: there is no such relation",
            "Stunned#disabled: the component is no longer enableable",
            "Weather: it was a component, and is a singleton");
  }

  @Test
  void droppingSomeNamesStillRefusesTheOthers() {
    addWhatThePatchCannotHold();

    assertThat(refusal(strict.dropping("Mana", "Rides")))
        .contains("Hp.armour", "LoadOptions.dropping")
        .doesNotContain("Mana", "Rides");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void droppedDataLeavesDefaultsAndTheRest(boolean byName) throws IOException {
    addWhatThePatchCannotHold();

    load(
        byName
            ? strict
                .dropping("Ai.mood.SULKING", "Heading.degrees", "Hp.armour", "Mana")
                .dropping("Rides", "Stunned#disabled", "Weather")
            : strict.droppingAll());

    assertThat(world.getHealth(first).points()).isEqualTo(10);
    assertThat(world.getAi(first).mood()).isEqualTo(Patch.Mood.CALM);
    assertThat(world.getHeading(first)).isEqualTo(new Patch.Heading(-1, null));
    assertThat(world.hasStunned(first)).isTrue();
    assertThat(world.isAlive(second)).isTrue();
  }

  @Test
  void tablesThatDifferedInADroppedComponentBecomeOne() throws IOException {
    old.addHp(first, 1, 0);
    old.addHp(second, 2, 0);
    old.addMana(second, 5);

    load(strict.droppingAll());

    assertThat(world.tables()).extracting(TableInfo::rows).containsExactly(2);
    assertThat(world.getHealth(first).points()).isEqualTo(1);
    assertThat(world.getHealth(second).points()).isEqualTo(2);
  }

  @Test
  void aComponentMayBecomeSharedOrStopBeingSo() throws IOException {
    List<Entity> all = Stream.generate(old::spawn).limit(30).toList();
    for (Entity entity : all) {
      old.addColor(entity, entity.index() % 3);
      old.addLayer(entity, entity.index() % 2);
    }

    load(strict);

    assertThat(world.tables()).extracting(TableInfo::rows).containsExactly(2, 10, 10, 10);
    for (Entity entity : all) {
      assertThat(world.getColor(entity).rgb()).isEqualTo(entity.index() % 3);
      assertThat(world.getLayer(entity).depth()).isEqualTo(entity.index() % 2);
    }
  }

  private void addWhatThePatchCannotHold() {
    old.addHp(first, 10, 3);
    old.addAi(first, Release.Mood.SULKING);
    old.addHeading(first, 90, "east");
    old.addStunned(first);
    old.setStunnedEnabled(first, false);
    old.addMana(second, 5);
    old.addWeather(second, 1);
    old.addRides(second, first);
  }
}
