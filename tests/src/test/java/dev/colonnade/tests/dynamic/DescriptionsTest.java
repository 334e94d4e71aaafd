package dev.colonnade.tests.dynamic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.ChildOf;
import dev.colonnade.Entity;
import dev.colonnade.FieldKind;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicType.Kind;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.tests.dynamic.Zoo.Animal;
import dev.colonnade.tests.dynamic.Zoo.Area;
import dev.colonnade.tests.dynamic.Zoo.Cage;
import dev.colonnade.tests.dynamic.Zoo.Mood;
import dev.colonnade.tests.dynamic.Zoo.Spot;
import dev.colonnade.tests.fixture.GameWorld;
import org.junit.jupiter.api.Test;

class DescriptionsTest extends ZooFixture {
  @Test
  void theDoorNamesTheSchemaAsTheWorldsDescriptionDoes() {
    assertThat(door.schemaName()).isEqualTo("Zoo");
    assertThat(world.describe()).startsWith("Zoo world");
  }

  @Test
  void typesAreListedByNameWithChildOfAndWithoutEvents() {
    assertThat(door.types())
        .hasToString(
            "[Animal, Asleep, Badge, Cage, ChildOf, Diet, Everything, Feeds, Gaze, Hunts, Pen, Vigour,"
                + " Weather]");
    assertThat(door.type("Roar")).isNull();
    assertThat(door.type("animal")).isNull();
  }

  @Test
  void typeTellsItsKindAndTraits() {
    assertThat(door.types()).filteredOn(it -> it.kind() == Kind.SINGLETON).hasToString("[Weather]");
    assertThat(door.types()).filteredOn(it -> it.kind() == Kind.RELATION).hasSize(3);
    assertThat(door.types().stream().filter(DynamicType::isExclusive).map(DynamicType::name))
        .containsExactly("ChildOf", "Hunts");
    assertThat(door.types().stream().filter(DynamicType::isEnableable))
        .containsExactly(type("Asleep"));
    assertThat(door.types().stream().filter(DynamicType::isTransient))
        .containsExactly(type("Diet"));
    assertThat(type("ChildOf").recordClass()).isEqualTo(ChildOf.class);
  }

  @Test
  void fieldsTellTheirKindsConstantsAndTransience() {
    assertThat(type("Animal").fields())
        .extracting(DynamicField::kind)
        .containsExactly(FieldKind.STRING, FieldKind.ENUM, FieldKind.ENTITY, FieldKind.INT);
    assertThat(field("Animal", "mood").constants()).containsExactly("CALM", "ANGRY");
    assertThat(type("Animal").fields().stream().filter(DynamicField::isTransient))
        .containsExactly(field("Animal", "cache"));
  }

  @Test
  void nestedFieldIsFoundByItsPathOrItsColumn() {
    DynamicField highY = field("Cage", "area", "high", "y");

    assertThat(highY.name()).isEqualTo("areaHighY");
    assertThat(highY.path()).containsExactly("area", "high", "y");
    assertThat(field("Cage", "areaHighY")).isEqualTo(highY);
    assertThat(field("Cage", "bars").path()).containsExactly("bars");
    assertThat(field("Cage", "area")).isNull();
    assertThat(field("Cage", "", "bars")).isNull();
    assertThat(field("Cage")).isNull();
  }

  @Test
  void formerNamesLeadToTodaysTypeFieldAndConstant() {
    assertThat(type("Beast")).isEqualTo(type("Animal"));
    assertThat(field("Cage", "area", "from", "z")).hasToString("Cage.area.low.y");
    assertThat(value("Animal", "mood", "CROSS").get(field("Animal", "mood"))).isEqualTo("ANGRY");
  }

  @Test
  void defaultsAreThoseDeclaredOrElseEmpty() {
    assertThat(value("Animal").toRecord()).isEqualTo(new Animal("Rex", Mood.ANGRY, Entity.NONE, 0));
    assertThat(value("Cage", "areaLowY", 4f).toRecord())
        .isEqualTo(new Cage(new Area(new Spot(1.5f, 4), new Spot(1.5f, 0)), 0));
    assertThat(value("Animal"))
        .hasToString("Animal[name=Rex, mood=ANGRY, mate=Entity.NONE, cache=0]");
  }

  @Test
  void descriptionsFromAnotherWorldAreEqualAndWorkHere() {
    DynamicType theirs = DynamicWorld.of(ZooWorld.create()).type("Vigour");

    door.add(lion, theirs.defaults().with(field("Vigour", "points"), 3));

    assertThat(theirs).isEqualTo(type("Vigour")).hasSameHashCodeAs(type("Vigour"));
    assertThat(theirs.fields()).isEqualTo(type("Vigour").fields());
    assertThat(door.get(lion, theirs))
        .isEqualTo(value("Vigour", "points", 3))
        .hasSameHashCodeAs(value("Vigour", "points", 3))
        .isNotEqualTo(value("Vigour"));
  }

  @Test
  void typeOfAnotherSchemaIsRefused() {
    DynamicType foreign = DynamicWorld.of(GameWorld.create()).type("Health");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> door.add(lion, foreign.defaults()))
        .withMessageContaining("the schema Zoo does not list");
  }
}
