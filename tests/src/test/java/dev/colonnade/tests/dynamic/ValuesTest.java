package dev.colonnade.tests.dynamic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.dynamic.PrefabBuilder;
import dev.colonnade.tests.dynamic.Zoo.Everything;
import dev.colonnade.tests.dynamic.Zoo.Gaze;
import dev.colonnade.tests.dynamic.Zoo.Recipe;
import dev.colonnade.tests.dynamic.Zoo.Vigour;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ValuesTest extends ZooFixture {
  @Test
  void everyPrimitiveGoesInAndComesOutInItsOwnBox() {
    List<Object> boxes =
        List.of(true, (byte) -1, (short) -2, 'é', -3, Long.MIN_VALUE + 1, Float.NaN, -0.0);
    List<DynamicField> fields = type("Everything").fields();
    door.add(lion, value("Everything"));

    for (int i = 0; i < boxes.size(); i++) {
      door.set(lion, fields.get(i), boxes.get(i));
    }

    assertThat(world.getEverything(lion))
        .isEqualTo(
            new Everything(
                true, (byte) -1, (short) -2, 'é', -3, Long.MIN_VALUE + 1, Float.NaN, -0.0));
    assertThat(fields.stream().map(field -> door.get(lion, field))).isEqualTo(boxes);
    assertThat(fields.stream().map(door.get(lion, type("Everything"))::get)).isEqualTo(boxes);
  }

  @Test
  void valueOfTheWrongClassIsRefusedWithTheRightOne() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> value("Everything", "f", 1.0))
        .withMessage(
            "Everything.f cannot hold a java.lang.Double. Pass a value of the class Float.");
    assertThatIllegalArgumentException().isThrownBy(() -> value("Animal", "mate", null));
    assertThatIllegalArgumentException().isThrownBy(() -> value("Animal", "name", 7));
    assertThatIllegalArgumentException().isThrownBy(() -> value("Diet", "hours", new long[0]));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> value("Animal", "mood", "SAD"))
        .withMessageContaining("[CALM, ANGRY]");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> value("Animal").get(field("Cage", "bars")))
        .withMessageContaining("Cage.bars is no field of Animal");
  }

  @Test
  void writeThatTheConstructorRefusesChangesNothingAndOneThatItClampsIsClamped() {
    world.addVigour(lion, 5);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> door.set(lion, field("Vigour", "points"), -1))
        .withMessage("The constructor of Vigour refuses Vigour[points=-1]: negative points");
    assertThat(door.get(lion, field("Vigour", "points"))).isEqualTo(5);

    door.set(lion, field("Vigour", "points"), 101);
    assertThat(door.get(lion, field("Vigour", "points"))).isEqualTo(100);
  }

  @Test
  void toRecordRefusesWhatTheConstructorAlters() {
    assertThatIllegalArgumentException()
        .isThrownBy(value("Vigour", "points", 101)::toRecord)
        .withMessageContaining("changes points from 101 to 100");
    assertThatIllegalArgumentException()
        .isThrownBy(value("Diet")::toRecord)
        .withMessageContaining("changes foods from null to []");
    assertThatIllegalArgumentException().isThrownBy(value("Gaze", "x", 1.001f)::toRecord);
    assertThatIllegalArgumentException()
        .isThrownBy(value("Gaze", "x", Float.POSITIVE_INFINITY)::toRecord);
  }

  @Test
  void normalisedValuePassesThroughAPrefabBuilderUnchanged() {
    int moved = 0;
    for (int i = 1; i < 1000; i++) {
      Gaze gaze = new Gaze(i, 377);
      moved += gaze.equals(new Gaze(gaze.x(), gaze.y())) ? 0 : 1;
      DynamicValue value = value("Gaze", "x", gaze.x()).with(field("Gaze", "y"), gaze.y());
      PrefabBuilder builder = door.newPrefab();
      builder.add(builder.spawn(), value);

      assertThat(door.get(world.instantiate(builder.build()), type("Gaze"))).isEqualTo(value);
    }
    assertThat(moved).isPositive();
  }

  @Test
  void defensiveCopiesAreNoAlterationAndAreWhatIsStored() {
    List<String> foods = new ArrayList<>(List.of("hay"));

    PrefabBuilder builder = door.newPrefab();
    builder.add(
        builder.spawn(),
        value("Diet", "foods", foods)
            .with(field("Diet", "hours"), new int[] {6})
            .with(field("Diet", "recipe"), new Recipe()));
    foods.clear();

    Entity made = world.instantiate(builder.build());
    assertThat(door.get(made, field("Diet", "foods"))).isEqualTo(List.of("hay"));
    assertThat(world.getDiet(made).hours()).containsExactly(6);
  }

  @Test
  void storedValueThatTheConstructorRefusesCanBeReadAndMended() {
    world.addVigour(lion, 5);
    world.vigourRef(lion).points(-7);

    assertThat(door.get(lion, type("Vigour"))).hasToString("Vigour[points=-7]");
    door.set(lion, field("Vigour", "points"), 7);
    assertThat(world.getVigour(lion)).isEqualTo(new Vigour(7));
  }

  @Test
  void numberThatIsNoOrdinalIsShownAndCannotBecomeARecord() {
    door.add(lion, value("Animal"));
    new CreatureQuery(world).batches().forEach(batch -> batch.animal().mood()[batch.from()] = 9);

    assertThat(door.get(lion, field("Animal", "mood"))).isEqualTo("9");
    assertThatIllegalArgumentException().isThrownBy(door.get(lion, type("Animal"))::toRecord);
  }

  @Test
  void writingASharedFieldMovesOnlyThatEntityAndWritingAKeyTellsItsIndex() {
    BadgeIndex badges = new BadgeIndex(world);
    world.addPen(lion, 1);
    world.addPen(keeper, 1);
    world.addBadge(keeper, 1);

    door.set(lion, field("Pen", "number"), 2);
    door.set(keeper, field("Badge", "number"), 2);

    assertThat(door.get(lion, field("Pen", "number"))).isEqualTo(2);
    assertThat(door.get(keeper, field("Pen", "number"))).isEqualTo(1);
    assertThat(badges.firstByNumber(2)).isEqualTo(keeper);
  }

  @Test
  void singletonIsReadAndWritten() {
    assertThat(door.getSingleton(type("Weather"))).hasToString("Weather[degrees=20]");
    door.setSingleton(value("Weather", "degrees", -4));
    assertThat(world.getWeather().degrees()).isEqualTo(-4);
  }
}
