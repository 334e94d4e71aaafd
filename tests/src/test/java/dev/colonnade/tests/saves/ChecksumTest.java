package dev.colonnade.tests.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.tests.fixture.Allocations;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChecksumTest {
  private final RealmWorld world = RealmWorld.create();

  /**
   * The numbers are what the xxHash library's XXH64 gives for the bodies of these worlds' saves.
   */
  @Test
  void theChecksumIsTheSameOnEveryJdk() {
    assertThat(Realms.small().checksum()).isEqualTo(0xDAE07BC9CEDA1649L);
    assertThat(Realms.play(world, 1, 5000).checksum()).isEqualTo(0xB2731AC74FA431A5L);
  }

  @Test
  void everyKindOfChangeGivesAnotherChecksum() {
    assertThat(Stream.of(Alteration.values()).map(each -> each.altered().checksum()))
        .doesNotHaveDuplicates()
        .doesNotContain(Realms.small().checksum());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5000})
  void allNaNsCountAsOneValueAndTheZerosAsTwo(int rows) {
    float oddFloat = Float.intBitsToFloat(0xFFC01234);
    double oddDouble = Double.longBitsToDouble(0xFFF8000000001234L);

    assertThat(spots(rows, oddFloat, oddDouble).checksum())
        .isEqualTo(spots(rows, Float.NaN, Double.NaN).checksum());
    assertThat(List.of(spots(rows, 0f, 0d), spots(rows, -0f, 0d), spots(rows, 0f, -0d)))
        .extracting(World::checksum)
        .doesNotHaveDuplicates();
  }

  @Test
  void emptyTablesAndTransientValuesDoNotCount() {
    Entity entity = world.spawn();
    world.addLabel(entity, "text", 1);
    long before = world.checksum();

    world.addBoss(entity);
    world.sync();
    world.removeBoss(entity);
    world.addGlow(entity, "light");
    world.labelRef(entity).width(2);
    world.setCamera(4);

    assertThat(world.checksum()).isEqualTo(before);
  }

  @Test
  void itNeedsNoBufferToBeApplied() {
    RealmWorld twin = RealmWorld.create();
    world.commands().spawn();
    twin.commands().spawn();

    assertThat(world.checksum()).isEqualTo(twin.checksum());
  }

  @Test
  void aCodecThatFailsDoesNotSpoilTheNextChecksum() {
    Entity entity = world.spawn();
    world.addBag(entity, List.of());
    long before = world.checksum();

    world.setBag(entity, List.of(Realm.Items.UNWRITABLE));
    assertThatThrownBy(world::checksum).isInstanceOf(UncheckedIOException.class);
    world.setBag(entity, List.of());

    assertThat(world.checksum()).isEqualTo(before);
  }

  @Test
  void itAllocatesNothingForEachEntityOrEdge() {
    Entity root = world.spawn();
    for (int i = 0; i < 100_000; i++) {
      Entity entity = world.spawn();
      world.addSpot(entity, i, i);
      world.addLabel(entity, "label", 0);
      world.addKnows(entity, root, i, root);
    }
    long first = world.checksum();
    long[] second = new long[1];

    assertThat(Allocations.during(() -> second[0] = world.checksum())).isLessThan(50_000);
    assertThat(second).containsExactly(first);
  }

  private static RealmWorld spots(int rows, float x, double y) {
    RealmWorld world = RealmWorld.create();
    for (int i = 0; i < rows; i++) {
      world.addSpot(world.spawn(), x, y);
    }
    return world;
  }
}
