package dev.colonnade.tests.dynamic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityQuery;
import dev.colonnade.Subscription;
import dev.colonnade.tests.dynamic.Zoo.Feeds;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DynamicWorldTest extends ZooFixture {
  private final List<String> heard = new ArrayList<>();

  @Test
  void entityListsItsComponentsAndRelationsByName() {
    door.add(lion, value("Vigour"));
    door.add(lion, value("Asleep"));
    door.add(lion, value("Cage"));
    door.addEdge(lion, keeper, value("ChildOf"));
    door.remove(lion, type("Cage"));

    assertThat(door.typesOf(lion)).hasToString("[Asleep, ChildOf, Vigour]");
    assertThat(door.typesOf(keeper)).isEmpty();
    assertThat(world.parentOf(lion)).isEqualTo(keeper);
  }

  @Test
  void settingAWholeValueWritesItAndNeverAdds() {
    world.addVigour(lion, 1);
    world.sync();
    world.onReplaceVigour((entity, old, value) -> heard.add("replaced"));
    world.onChangeVigour((entity, old, value) -> heard.add("changed"));

    door.set(lion, value("Vigour", "points", 5));
    world.sync();

    assertThat(world.getVigour(lion).points()).isEqualTo(5);
    assertThat(heard).containsExactly("changed");
    assertThatThrownBy(() -> door.set(keeper, value("Cage"))).hasMessageContaining("Cage");
    assertThat(door.typesOf(keeper)).isEmpty();
  }

  @Test
  void enableBitIsSwitchedAndAPlainComponentIsAlwaysEnabled() {
    world.addAsleep(lion);
    world.addVigour(lion, 1);

    door.setEnabled(lion, type("Asleep"), false);

    assertThat(world.isAsleepEnabled(lion)).isFalse();
    assertThat(door.isEnabled(lion, type("Asleep"))).isFalse();
    assertThat(door.has(lion, type("Asleep"))).isTrue();
    assertThat(door.has(keeper, type("Asleep"))).isFalse();
    assertThat(door.isEnabled(lion, type("Vigour"))).isTrue();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> door.setEnabled(lion, type("Vigour"), false))
        .withMessageContaining("enableable = true");
  }

  @Test
  void edgesAreListedBothWaysWithTheirPayloads() {
    door.addEdge(keeper, lion, value("Feeds", "grams", 500));
    door.addEdge(keeper, keeper, value("Feeds"));
    door.addEdge(lion, lion, value("Feeds"));
    door.removeEdge(keeper, keeper, type("Feeds"));

    assertThat(world.getFeeds(keeper, lion)).isEqualTo(new Feeds(500, Entity.NONE));
    assertThat(door.getEdge(keeper, lion, type("Feeds"))).isEqualTo(value("Feeds", "grams", 500));
    assertThat(door.targets(keeper, type("Feeds"))).containsExactly(lion);
    assertThat(door.sources(lion, type("Feeds"))).containsExactly(keeper, lion);
  }

  @Test
  void queryFollowsTheWorldAndServesAQueryWideChange() {
    EntityQuery awake = door.query(List.of(type("Vigour")), List.of(type("Asleep"), type("Hunts")));
    assertThat(awake.isEmpty()).isTrue();
    world.addVigour(lion, 1);
    world.addVigour(keeper, 1);
    world.addAsleep(lion);
    assertThat(awake.entities()).containsExactly(keeper);

    world.setAsleepEnabled(lion, false);
    door.addEdge(keeper, lion, value("Hunts"));
    assertThat(awake.count()).isEqualTo(1);
    assertThat(awake.contains(lion)).isTrue();

    world.destroy(awake);
    assertThat(door.query(List.of(), List.of()).entities()).containsExactly(keeper);
  }

  @Test
  void oneHookHearsAComponentComeChangeAndGoUntilItIsClosed() {
    Subscription subscription = listen("Vigour");
    listen("Asleep");

    world.addVigour(lion, 1);
    world.sync();
    world.vigourRef(lion).points(-2);
    world.addAsleep(lion);
    world.removeVigour(lion);
    world.sync();
    subscription.close();
    world.addVigour(lion, 3);
    world.setVigour(lion, 4);
    world.removeVigour(lion);
    world.sync();

    assertThat(heard)
        .containsExactly(
            "0 - null > Vigour[points=1]",
            "0 - Vigour[points=1] > Vigour[points=-2]",
            "0 - null > Asleep[]",
            "0 - Vigour[points=-2] > null");
  }

  @Test
  void hookHearsEdgesAndSingletons() {
    listen("Feeds");
    listen("Weather");

    world.addFeeds(keeper, lion, 1, Entity.NONE);
    world.addFeeds(keeper, lion, 2, Entity.NONE);
    world.destroy(lion);
    world.setWeather(21);
    world.sync();

    assertThat(heard.stream().map(line -> line.replace(", helper=Entity.NONE", "")))
        .containsExactly(
            "1 0 null > Feeds[grams=1]",
            "1 0 Feeds[grams=1] > Feeds[grams=2]",
            "1 0 Feeds[grams=2] > null",
            "- - Weather[degrees=20] > Weather[degrees=21]");
  }

  @Test
  void noReadIsASyncPoint() {
    listen("Vigour");
    world.addVigour(lion, 1);
    world.addFeeds(lion, keeper, 1, keeper);
    VigourRef cursor = world.vigourRef(lion);

    for (Entity entity : door.query(List.of(type("Vigour")), List.of()).entities()) {
      assertThat(door.typesOf(entity)).hasSize(2);
      assertThat(door.get(entity, type("Vigour"))).isEqualTo(value("Vigour", "points", 1));
      assertThat(door.isEnabled(entity, type("Vigour"))).isTrue();
      assertThat(door.targets(entity, type("Feeds"))).containsExactly(keeper);
      assertThat(door.getEdge(entity, keeper, type("Feeds")).type()).isEqualTo(type("Feeds"));
      assertThat(door.getSingleton(type("Weather"))).isEqualTo(value("Weather"));
    }

    assertThat(cursor.points()).isEqualTo(1);
    assertThat(heard).isEmpty();
  }

  @Test
  void codeThatMayOnlyReadCannotWriteThroughTheDoor() {
    world.addVigour(lion, 1);
    world.addAsleep(lion);
    Checkpoint checkpoint = world.checkpoint();
    long checksum = world.checksum();
    List<Runnable> writes =
        List.of(
            () -> door.set(lion, field("Vigour", "points"), 2),
            () -> door.add(lion, value("Cage")),
            () -> door.setEnabled(lion, type("Asleep"), false),
            () -> door.setSingleton(value("Weather", "degrees", 1)),
            () -> door.addEdge(lion, keeper, value("Feeds")));

    for (Runnable write : writes) {
      Subscription hook = world.onRestore(write);
      assertThatIllegalStateException().isThrownBy(() -> world.restore(checkpoint));
      hook.close();
    }

    assertThat(world.checksum()).isEqualTo(checksum);
  }

  @Test
  void wrongKindsDeadEntitiesAndMissingValuesAreRefusedByName() {
    world.destroy(keeper);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> door.get(lion, type("Weather")))
        .withMessageContaining("Weather is a singleton, but this call takes a component");
    assertThatIllegalArgumentException().isThrownBy(() -> door.add(lion, value("Feeds")));
    assertThatIllegalArgumentException().isThrownBy(() -> door.addEdge(lion, lion, value("Cage")));
    assertThatIllegalArgumentException().isThrownBy(() -> door.setSingleton(value("Cage")));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> door.query(List.of(type("Weather")), List.of()))
        .withMessageContaining("singleton");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> door.get(lion, field("Cage", "bars")))
        .withMessageContaining("has no Cage");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> door.typesOf(keeper))
        .withMessageContaining("not alive");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> door.addEdge(lion, lion, value("ChildOf")))
        .withMessageContaining("cycle");
    assertThatNullPointerException()
        .isThrownBy(() -> door.get(lion, type("Unicorn")))
        .withMessageContaining("The type is null");
  }

  private Subscription listen(String type) {
    return door.observe(
        type(type),
        (entity, target, old, value) ->
            heard.add(slot(entity) + " " + slot(target) + " " + old + " > " + value));
  }

  private static String slot(Entity entity) {
    return entity.equals(Entity.NONE) ? "-" : String.valueOf(entity.index());
  }
}
