package dev.colonnade.tests.indexes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.indexes.Ledger.Cell;
import dev.colonnade.tests.indexes.Ledger.Kind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyKindsTest extends LedgerFixture {
  private final Entity first = world.spawn();
  private final Entity second = world.spawn();

  @Test
  void narrowKeysAreFoundAtBothEndsOfTheirRanges() {
    WidthsIndex widths = new WidthsIndex(world);
    world.addWidths(first, true, Byte.MIN_VALUE, Short.MIN_VALUE, Character.MAX_VALUE);
    world.addWidths(second, false, Byte.MAX_VALUE, Short.MAX_VALUE, Character.MIN_VALUE);

    assertThat(widths.allByFlag(true)).containsExactly(first);
    assertThat(widths.allByTiny(Byte.MIN_VALUE)).containsExactly(first);
    assertThat(widths.allBySmall(Short.MIN_VALUE)).containsExactly(first);
    assertThat(widths.allByLetter(Character.MAX_VALUE)).containsExactly(first);
    assertThat(widths.allByFlag(false)).containsExactly(second);
    assertThat(widths.allByTiny(Byte.MAX_VALUE)).containsExactly(second);
    assertThat(widths.allBySmall(Short.MAX_VALUE)).containsExactly(second);
    assertThat(widths.allByLetter(Character.MIN_VALUE)).containsExactly(second);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -1, Long.MIN_VALUE, Long.MAX_VALUE})
  void noLongIsSpecial(long id) {
    assertThat(accounts.firstById(id)).isEqualTo(Entity.NONE);

    world.addAccount(first, id, 0);
    assertThat(accounts.firstById(id)).isEqualTo(first);

    world.destroy(first);
    assertThat(accounts.firstById(id)).isEqualTo(Entity.NONE);
  }

  @Test
  void aStringIsFoundByAnEqualOneAndNullIsAKeyOfItsOwn() {
    NameIndex names = new NameIndex(world);
    world.addName(first, "aa");
    world.addName(second, (String) null);

    assertThat(names.allByText("a".repeat(2))).containsExactly(first);
    assertThat(names.allByText(null)).containsExactly(second);
    assertThat(names.allByText("")).isEmpty();

    world.setName(second, "");
    assertThat(names.allByText(null)).isEmpty();
    assertThat(names.allByText("")).containsExactly(second);
  }

  @Test
  void aRecordKeyMatchesOnlyInAllItsFields() {
    TileIndex tiles = new TileIndex(world);
    world.addTile(first, 1, 2, "cellar");
    world.addTile(second, 2, 1, "cellar");

    assertThat(tiles.allByCell(new Cell(1, 2, "cellar"))).containsExactly(first);
    assertThat(List.of(new Cell(1, 1, "cellar"), new Cell(3, 2, "cellar"), new Cell(1, 2, null)))
        .allMatch(cell -> tiles.countByCell(cell) == 0);
  }

  @Test
  void eachKeyOfAComponentIsFoundOnItsOwn() {
    PetIndex pets = new PetIndex(world);
    world.addPet(first, Kind.CAT, Entity.NONE);
    world.addPet(second, Kind.CAT, first);

    world.setPet(first, Kind.DOG, Entity.NONE);

    assertThat(pets.allByKind(Kind.CAT)).containsExactly(second);
    assertThat(pets.allByKind(Kind.DOG)).containsExactly(first);
    assertThat(pets.allByOwner(Entity.NONE)).containsExactly(first);
    assertThat(pets.allByOwner(first)).containsExactly(second);
  }

  @Test
  void anEntityKeyOutlivesItsEntityAndIsNotTheNextInThatSlot() {
    PetIndex pets = new PetIndex(world);
    world.addPet(second, Kind.CAT, first);

    world.destroy(first);
    world.sync();
    Entity heir = world.spawn();

    assertThat(heir.index()).isEqualTo(first.index());
    assertThat(pets.allByOwner(first)).containsExactly(second);
    assertThat(pets.allByOwner(heir)).isEmpty();
  }

  @Test
  void aMergedEntityKeyIsFoundByItsTranslation() throws IOException {
    PetIndex pets = new PetIndex(world);
    world.addPet(second, Kind.CAT, first);

    EntityList merged = world.merge(new ByteArrayInputStream(saveOf(world)));

    assertThat(pets.allByOwner(first)).containsExactly(second);
    assertThat(pets.allByOwner(merged.get(0))).containsExactly(merged.get(1));
  }

  @Test
  void aNullThatCanBeNoKeyIsRefusedByName() {
    PetIndex pets = new PetIndex(world);
    TileIndex tiles = new TileIndex(world);
    Map<String, ThrowingCallable> calls =
        Map.of(
            "kind", () -> pets.firstByKind(null),
            "owner", () -> pets.countByOwner(null),
            "cell", () -> tiles.allByCell(null),
            "into|list", () -> accounts.allById(1, null),
            "world", () -> new PetIndex(null));

    calls.forEach(
        (name, call) ->
            assertThatNullPointerException()
                .isThrownBy(call)
                .withMessageMatching(".*(" + name + ") is null.*"));
  }

  @Test
  void aSetThatIsRefusedLeavesTheOldKey() {
    PetIndex pets = new PetIndex(world);
    world.addPet(first, Kind.CAT, second);

    assertThatNullPointerException().isThrownBy(() -> world.setPet(first, Kind.DOG, null));

    assertThat(world.getPet(first).kind()).isEqualTo(Kind.CAT);
    assertThat(pets.allByKind(Kind.CAT)).containsExactly(first);
  }

  @Test
  void anIndexOfAComponentThatTheSchemaLacksIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new AccountIndex(GameWorld.create()))
        .withMessageContainingAll("Account", "schema");
  }
}
