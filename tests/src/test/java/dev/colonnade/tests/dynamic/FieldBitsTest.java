package dev.colonnade.tests.dynamic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.tests.dynamic.Zoo.Mood;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FieldBitsTest extends ZooFixture {
  private final DynamicField number = field("Badge", "number");

  @Test
  void eachKindOfFieldGivesItsValueOrItsBitsAsADouble() {
    world.addEverything(lion, true, (byte) -2, (short) -3, '\uffff', -5, Long.MIN_VALUE, 0.1f, -0d);
    world.addAnimal(lion, "Leo", Mood.ANGRY, keeper, 0);

    assertThat(type("Everything").fields())
        .extracting(field -> bits(field, lion)[0])
        .containsExactly(
            1L,
            -2L,
            -3L,
            0xffffL,
            -5L,
            Long.MIN_VALUE,
            Double.doubleToLongBits(0.1f),
            Double.doubleToLongBits(-0d));
    assertThat(bits(field("Animal", "mood"), lion)).containsExactly(1);
    assertThat(bits(field("Animal", "mate"), lion)).containsExactly(keeper.bits());
  }

  @Test
  void valuesFollowTheListAcrossTablesRepeatsAndChangesThatArePending() {
    List<Entity> all = Stream.generate(world::spawn).limit(60).collect(Collectors.toList());
    for (Entity entity : all) {
      world.addBadge(entity, entity.index());
      world.addPen(entity, entity.index() / 20);
    }
    world.sync();
    // So many that their table outgrows its columns before the next sync point.
    for (int i = 0; i < 100; i++) {
      Entity copy = world.instantiate(world.capture(all.get(0)));
      world.setBadge(copy, -i);
      all.add(copy);
    }
    world.addPen(all.get(3), 77);
    world.addAsleep(all.get(4));
    all.add(5, all.get(4));

    for (int pass = 0; pass < 2; pass++) {
      Entity[] listed = all.toArray(Entity[]::new);
      assertThat(bits(number, listed))
          .containsExactly(all.stream().mapToLong(e -> world.getBadge(e).number()).toArray());
      assertThat(bits(field("Pen", "number"), listed))
          .containsExactly(all.stream().mapToLong(e -> world.getPen(e).number()).toArray());
      Collections.shuffle(all, new Random(1));
    }
  }

  @Test
  void theRestOfALongerArrayIsLeftAlone() {
    world.addBadge(lion, 7);
    long[] into = {1, 2, 3};

    door.getBits(listOf(lion), number, into);
    door.getBits(listOf(), number, into);

    assertThat(into).containsExactly(7, 2, 3);
  }

  @Test
  void aFieldOfObjectsOrOfASingletonAndAShortArrayAreRefused() {
    world.addBadge(lion, 7);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> bits(field("Animal", "name")))
        .withMessageContainingAll("Animal.name", "with get");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bits(field("Diet", "foods")))
        .withMessageContaining("Diet.foods");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bits(field("Weather", "degrees")))
        .withMessageContaining("Weather");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> door.getBits(listOf(lion, lion), number, new long[1]))
        .withMessageContainingAll("room for 1", "2 entities");
  }

  @Test
  void anEntityThatLacksTheComponentOrIsDeadIsNamedThoughItsSlotHasANewOwner() {
    world.addBadge(lion, 7);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bits(number, lion, keeper))
        .withMessageContaining(keeper + " has no Badge");

    world.destroy(keeper);
    world.sync();
    Entity heir = world.spawn();
    world.addBadge(heir, 8);
    world.sync();

    assertThat(heir.index()).isEqualTo(keeper.index());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bits(number, lion, keeper))
        .withMessageContaining(keeper + " is not alive");
  }

  private long[] bits(DynamicField field, Entity... entities) {
    long[] into = new long[entities.length];
    door.getBits(listOf(entities), field, into);
    return into;
  }

  private static EntityList listOf(Entity... entities) {
    EntityList list = new EntityList();
    Arrays.stream(entities).forEach(list::add);
    return list;
  }
}
