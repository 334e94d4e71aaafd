package dev.colonnade.tests.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Difference;
import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.GameWorld;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DiffTest {
  private final RealmWorld here = RealmWorld.create();
  private final RealmWorld there = RealmWorld.create();

  @ParameterizedTest
  @EnumSource
  void eachKindOfDifferenceIsNamedFromEitherSide(Alteration alteration) {
    RealmWorld original = Realms.small();
    RealmWorld altered = alteration.altered();

    for (Optional<Difference> found : List.of(original.diff(altered), altered.diff(original))) {
      assertThat(found.orElseThrow())
          .extracting(Difference::entity, Difference::component, Difference::field)
          .containsExactly(alteration.entity(), alteration.component, alteration.field);
    }
  }

  @Test
  void anEdgesValueIsNamedWithItsTarget() {
    Difference found = Realms.small().diff(Alteration.PAYLOAD.altered()).orElseThrow();

    assertThat(found.target().index()).isEqualTo(4);
    assertThat(found.toString()).contains("Hunts.why to " + found.target());
  }

  @Test
  void worldsThatWerePlayedAlikeDoNotDiffer() {
    assertThat(Realms.play(here, 1, 2000).diff(Realms.play(there, 1, 2000))).isEmpty();
    assertThat(here.diff(here)).isEmpty();
  }

  @Test
  void theLowestHandleComesFirstAndBothValuesAreShown() {
    for (int i = 0; i < 3; i++) {
      here.addSpot(here.spawn(), 0, i);
      there.addSpot(there.spawn(), 0, i * 10);
    }

    assertThat(here.diff(there).orElseThrow())
        .hasToString("Entity(1v1) Spot.y: 1.0 in this world, 10.0 in the other");
  }

  @Test
  void rowOrderAloneIsADifference() {
    Entity first = here.spawn();
    here.spawn();
    there.spawn();
    there.spawn();
    there.addBoss(first);
    there.sync();
    there.removeBoss(first);

    assertThat(here.diff(there).orElseThrow().toString()).contains("row order");
    assertThat(here.checksum()).isNotEqualTo(there.checksum());
  }

  @Test
  void theOrderOfSharedValuesAloneIsADifference() {
    Entity first = here.spawn();
    Entity second = here.spawn();
    here.addBoss(second);
    there.spawn();
    there.addBoss(there.spawn());
    here.addSkin(first, 1, 0);
    here.addSkin(second, 2, 0);
    there.addSkin(second, 2, 0);
    there.addSkin(first, 1, 0);

    assertThat(here.diff(there).orElseThrow().component()).isEqualTo("Skin");
    assertThat(here.checksum()).isNotEqualTo(there.checksum());
  }

  @Test
  void aReferenceWithoutACodecIsComparedByEquals() {
    Entity entity = here.spawn();
    here.addSocket(entity, List.of(1));
    there.addSocket(there.spawn(), List.of(1));
    assertThat(here.diff(there)).isEmpty();

    here.socketRef(entity).connection(List.of(2));
    assertThat(here.diff(there).orElseThrow().field()).isEqualTo("connection");
  }

  @Test
  void aWorldOfAnotherSchemaIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> here.diff(GameWorld.create()))
        .withMessageContainingAll("Realm", "Game");
  }
}
