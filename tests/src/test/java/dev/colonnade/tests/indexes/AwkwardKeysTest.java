package dev.colonnade.tests.indexes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys that would make a plain hash table take time in the square of their number. */
class AwkwardKeysTest extends LedgerFixture {
  private static final int COUNT = 100_000;

  @Test
  void stringsWithOneHashCodeAreFoundAndRemoved() {
    NameIndex names = new NameIndex(world);
    List<String> texts = IntStream.range(0, COUNT).mapToObj(AwkwardKeysTest::colliding).toList();
    assertThat(texts.stream().mapToInt(String::hashCode).distinct().count()).isOne();
    List<Entity> named = IntStream.range(0, COUNT).mapToObj(i -> world.spawn()).toList();

    IntStream.range(0, COUNT).forEach(i -> world.addName(named.get(i), texts.get(i)));
    removeEveryOther(named);

    assertEveryOtherIsFound(named, i -> names.firstByText(texts.get(i)));
  }

  /** "Aa" and "BB" have the same hash code, and so have all strings of as many of them. */
  private static String colliding(int number) {
    StringBuilder text = new StringBuilder();
    for (int bit = 0; bit < 17; bit++) {
      text.append((number >> bit & 1) == 0 ? "Aa" : "BB");
    }
    return text.toString();
  }

  /** The last gives equal halves, and so a {@code Long.hashCode} of 0. */
  @ParameterizedTest
  @ValueSource(longs = {1L << 16, 1L << 46, (1L << 32) + 1})
  void longsThatFollowAPatternAreFoundAndRemoved(long stride) {
    List<Entity> members = IntStream.range(0, COUNT).mapToObj(i -> open(i * stride)).toList();

    removeEveryOther(members);

    assertEveryOtherIsFound(members, i -> accounts.firstById(i * stride));
  }

  @Test
  void oneHugeGroupThatIsFilledBackwardsAndTakenFromTheFrontStaysInOrder() {
    EntityList members = new EntityList();
    world.spawnMany(COUNT, member(1), members);
    for (int i = COUNT - 1; i >= 0; i--) {
      world.setAccount(members.get(i), 2, 0);
    }
    assertThat(accounts.allById(2).toString()).isEqualTo(members.toString());

    int inOrder = 0;
    while (inOrder < COUNT && accounts.firstById(2).equals(members.get(inOrder))) {
      world.destroy(members.get(inOrder++));
    }

    assertThat(inOrder).isEqualTo(COUNT);
    assertThat(accounts.countById(1) + accounts.countById(2)).isZero();
  }

  private void removeEveryOther(List<Entity> entities) {
    for (int i = 1; i < COUNT; i += 2) {
      world.destroy(entities.get(i));
    }
  }

  private static void assertEveryOtherIsFound(List<Entity> entities, IntFunction<Entity> find) {
    assertThat(
            IntStream.range(0, COUNT)
                .filter(i -> !find.apply(i).equals(i % 2 == 0 ? entities.get(i) : Entity.NONE)))
        .as("keys with a wrong answer")
        .isEmpty();
  }
}
