package dev.colonnade.tests.saves.evolution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.ChildOf;
import dev.colonnade.EntityList;
import dev.colonnade.LoadOptions;
import dev.colonnade.SavedValue;
import dev.colonnade.tests.saves.evolution.after.Patch;
import dev.colonnade.tests.saves.evolution.before.Release;
import java.io.IOException;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class MigrationTest extends Upgrade {
  private final LoadOptions splitGear =
      strict
          .migrating("Gear", Patch.Owner.class, gear -> new Patch.Owner(gear.getEntity("owner")))
          .migrating("Gear", Patch.Item.class, MigrationTest::summarise);

  @Test
  void aMigrationConvertsOldSavesAndLeavesTodaysAlone() throws IOException {
    old.addHeading(first, 450, "east");
    LoadOptions options =
        strict.migrating(
            "Heading",
            Patch.Heading.class,
            heading -> new Patch.Heading((int) (heading.getLong("degrees") % 360), null));

    load(options);
    assertThat(world.getHeading(first).degrees()).isEqualTo(90);

    world.setHeading(first, 720, null);
    world.load(saveOf(world), options);
    assertThat(world.getHeading(first).degrees()).isEqualTo(720);
  }

  @Test
  void aMigrationThatNamesAFieldRunsOnlyForSavesThatHaveIt() throws IOException {
    old.addHeading(first, 450, "east");

    load(
        strict
            .migrating("Heading.turns", Patch.Heading.class, heading -> new Patch.Heading(1, null))
            .migrating(
                "Heading.degrees", Patch.Heading.class, heading -> new Patch.Heading(2, null)));

    assertThat(world.getHeading(first).degrees()).isEqualTo(2);
  }

  @Test
  void twoMigrationsSplitAComponentAndKeepItsEnableBit() throws IOException {
    old.addGear(first, second, true, Release.Mood.SULKING, 1.5f, 77);
    old.setGearEnabled(first, false);

    load(splitGear);

    assertThat(world.getOwner(first).entity()).isEqualTo(second);
    assertThat(world.isOwnerEnabled(first)).isFalse();
    assertThat(world.getItem(first).summary()).isEqualTo("true SULKING 1.5 1.5 1 77 false");
  }

  @Test
  void aMergeRemapsTheHandlesThatAMigrationStores() throws IOException {
    old.addGear(first, second, false, Release.Mood.CALM, 0, null);
    world.spawn();

    EntityList added = world.merge(saveOf(old), splitGear);

    assertThat(world.getOwner(added.get(0)).entity()).isEqualTo(added.get(1)).isNotEqualTo(second);
  }

  @Test
  void siblingsJoinComponentsAndShowSingletons() throws IOException {
    old.addHp(first, 1, 0);
    old.addHp(second, 2, 0);
    old.addMana(second, 10);
    old.addLayer(second, 100);
    old.setScore(1000);

    load(
        strict
            .dropping("Mana")
            .migrating(
                "Hp",
                Patch.Health.class,
                hp ->
                    new Patch.Health(
                        hp.getInt("hp")
                            + hp.sibling("Mana").map(mana -> mana.getInt("points")).orElse(0)
                            + hp.sibling("Layer").map(layer -> layer.getInt("depth")).orElse(0)
                            + hp.sibling("Score").orElseThrow().getInt("points"))));

    assertThat(world.getHealth(first).points()).isEqualTo(1001);
    assertThat(world.getHealth(second).points()).isEqualTo(1112);
  }

  @Test
  void singletonsAndRelationsMigrateToo() throws IOException {
    old.setScore(6);
    old.addRides(second, first);

    load(
        strict
            .migrating("Score", Patch.Weather.class, was -> new Patch.Weather(was.getInt("points")))
            .migrating("Rides", ChildOf.class, rides -> new ChildOf()));

    assertThat(world.getWeather().wind()).isEqualTo(6);
    assertThat(world.parentOf(second)).isEqualTo(first);
  }

  @Test
  void aMigrationThatFailsRefusesTheSaveAndSaysWhy() {
    old.addMana(first, 1);

    assertThat(refusal(manaTo(mana -> new Patch.Item(mana.getString("points")))))
        .contains("migration of Mana to Item", "Mana.points was saved as INT");
    assertThat(refusal(manaTo(mana -> new Patch.Item(mana.getString("colour")))))
        .contains("no field colour");
    assertThat(refusal(manaTo(mana -> null))).contains("returned null");
  }

  @Test
  void aMigrationCannotOverwriteAComponentOrChangeItsRole() {
    old.addMana(first, 1);
    old.addColor(first, 2);

    assertThat(refusal(strict.migrating("Mana", Patch.Color.class, mana -> new Patch.Color(0))))
        .contains("and Mana would become the same Color");
    assertThat(refusal(strict.migrating("Mana", Patch.Weather.class, was -> new Patch.Weather(0))))
        .contains("Mana is a component", "singleton Weather");
  }

  @Test
  void aTargetOutsideTheSchemaIsRefusedEvenIfTheSaveDoesNotNeedIt() {
    LoadOptions options = strict.migrating("Mana", Release.Mana.class, was -> new Release.Mana(0));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> load(options))
        .withMessageContainingAll("Release$Mana", "Patch");
  }

  private LoadOptions manaTo(Function<SavedValue, Patch.Item> conversion) {
    return strict.migrating("Mana", Patch.Item.class, conversion);
  }

  private static Patch.Item summarise(SavedValue gear) {
    return new Patch.Item(
        String.format(
            "%s %s %s %s %s %s %s",
            gear.getBoolean("worn"),
            gear.getString("aura"),
            gear.getFloat("weight"),
            gear.getDouble("weight"),
            gear.getInt("weight"),
            gear.get("rune", new Release.Runes()),
            gear.has("price")));
  }
}
