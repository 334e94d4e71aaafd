package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.SaveBytes.handle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Time;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Loads a save that must stay loadable for good, so the file is never written again. It holds
 * {@link Realms#small}, a retired slot, and a title that takes it into a second block.
 */
class FormatVersion1Test {
  private static final Entity KING = handle(0, 1);
  private static final Entity GONE = handle(1, 1);
  private static final Entity KNIGHT = handle(2, 1);
  private static final Entity SQUIRE = handle(3, 1);
  private static final Entity DRAGON = handle(4, 1);
  private static final Entity NOBODY = handle(5, 1);

  private byte[] save;
  private RealmWorld world;

  @BeforeEach
  void load() throws IOException {
    try (InputStream in = FormatVersion1Test.class.getResourceAsStream("version-1.save")) {
      save = in.readAllBytes();
    }
    world = Realms.load(save);
  }

  @Test
  void everyKindOfValueLoads() {
    assertThat(world.getEvery(KING)).isEqualTo(Realms.EXTREMES);
    assertThat(world.getSpot(KNIGHT)).isEqualTo(new Realm.Spot(-0f, Double.NaN));
    assertThat(world.getLabel(KING)).isEqualTo(new Realm.Label(Realms.ODD_TEXT, 7));
    assertThat(world.getLabel(SQUIRE).text()).isNull();
    assertThat(world.getBag(KNIGHT).items()).containsExactly("sword", "rope");
    assertThat(world.getBag(SQUIRE).items()).isNull();
    assertThat(world.getAim(KNIGHT).at()).isEqualTo(DRAGON);
    assertThat(world.getAim(SQUIRE).at()).isEqualTo(GONE);
  }

  @Test
  void everyKindOfTypeLoads() {
    assertThat(world.hasBoss(DRAGON)).isTrue();
    assertThat(world.isAsleepEnabled(DRAGON)).isFalse();
    assertThat(world.isAsleepEnabled(SQUIRE)).isTrue();
    assertThat(world.getTeam(KNIGHT)).isEqualTo(new Realm.Team("crown", KING));
    assertThat(world.getTeam(DRAGON)).isEqualTo(new Realm.Team("wild", DRAGON));
    assertThat(world.getRules()).isEqualTo(new Realm.Rules(9, "Saga".repeat(16_384), KNIGHT));
    assertThat(world.time()).isEqualTo(new Time(0.25f, 0.25, 1));
  }

  @Test
  void edgesLoadInTheOrderOfBothEnds() {
    assertThat(world.childrenOf(KING)).containsExactly(SQUIRE, KNIGHT);
    assertThat(world.knowsTargets(KING)).containsExactly(KNIGHT, DRAGON, KING);
    assertThat(world.knowsSources(DRAGON)).containsExactly(SQUIRE, KING);
    assertThat(world.getKnows(SQUIRE, DRAGON)).isEqualTo(new Realm.Knows(1, KNIGHT));
    assertThat(world.getHunts(KNIGHT, DRAGON).why()).isEqualTo("glory");
  }

  @Test
  void theNextSpawnsTakeTheFreeSlotsAndSkipTheRetiredOne() {
    assertThat(new ResidentQuery(world).entities())
        .containsExactlyInAnyOrder(KING, KNIGHT, SQUIRE, DRAGON, NOBODY);
    assertThat(Stream.generate(world::spawn).limit(12).toList())
        .startsWith(handle(1, 2), handle(6, 1))
        .endsWith(handle(15, 1), handle(17, 1));
  }

  @Test
  void savingItAgainGivesTheSameBytes() throws IOException {
    assertThat(Realms.save(world)).isEqualTo(save);
  }
}
