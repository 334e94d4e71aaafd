package dev.colonnade.tests.dynamic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.dynamic.PrefabBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrefabBuilderTest extends ZooFixture {
  private final PrefabBuilder builder = door.newPrefab();
  private final Entity first = builder.spawn();
  private final Entity second = builder.spawn();
  private final Entity third = builder.spawn();

  @Test
  void instanceHasWhatWasAddedInAnyOrder() {
    builder.add(third, value("Vigour", "points", 3));
    builder.add(first, value("Asleep"));
    builder.setEnabled(first, type("Asleep"), false);
    builder.add(first, value("Vigour", "points", 9));
    builder.add(second, value("Diet", "foods", List.of("hay")));
    builder.add(first, value("Vigour", "points", 1));
    builder.add(first, value("Asleep"));
    builder.add(third, value("Asleep"));
    builder.setEnabled(third, type("Asleep"), false);
    builder.setEnabled(third, type("Asleep"), true);

    EntityList made = world.instantiate(builder.build(), new EntityList());

    assertThat(made).hasSize(3);
    assertThat(world.getVigour(made.get(0)).points()).isEqualTo(1);
    assertThat(world.isAsleepEnabled(made.get(0))).isFalse();
    assertThat(world.isAsleepEnabled(made.get(2))).isTrue();
    assertThat(door.typesOf(made.get(1))).containsExactly(type("Diet"));
    assertThat(world.getVigour(made.get(2)).points()).isEqualTo(3);
  }

  @Test
  void edgesKeepTheOrderOfTheCallsAndStandInsAreTranslated() {
    builder.addEdge(third, first, value("ChildOf"));
    builder.addEdge(second, first, value("ChildOf"));
    builder.addEdge(first, third, value("Feeds", "helper", second));
    builder.addEdge(first, second, value("Feeds"));

    EntityList made = world.instantiate(builder.build(), new EntityList());

    assertThat(world.childrenOf(made.get(0))).containsExactly(made.get(2), made.get(1));
    assertThat(door.targets(made.get(0), type("Feeds"))).containsExactly(made.get(2), made.get(1));
    assertThat(world.getFeeds(made.get(0), made.get(2)).helper()).isEqualTo(made.get(1));
  }

  @Test
  void realHandleIsKeptOnlyInTheBuildersWorld() {
    builder.add(first, value("Animal", "mate", keeper));
    EntityPrefab prefab = builder.build();
    ZooWorld other = ZooWorld.create();

    assertThat(world.getAnimal(world.instantiate(prefab)).mate()).isEqualTo(keeper);
    assertThat(other.getAnimal(other.instantiate(prefab)).mate()).isEqualTo(Entity.NONE);
  }

  @Test
  void laterCallsDoNotChangeAPrefabThatHasBeenBuilt() {
    builder.add(first, value("Vigour", "points", 1));
    EntityPrefab earlier = builder.build();
    builder.add(first, value("Vigour", "points", 2));
    builder.spawn();

    assertThat(earlier.size()).isEqualTo(3);
    assertThat(world.getVigour(world.instantiate(earlier)).points()).isEqualTo(1);
    assertThat(world.getVigour(world.instantiate(builder.build())).points()).isEqualTo(2);
  }

  @Test
  void refusedCallsLeaveNoTrace() {
    builder.addEdge(first, second, value("Hunts"));
    builder.addEdge(first, second, value("Feeds"));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.add(first, value("Vigour", "points", 101)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.add(lion, value("Cage")))
        .withMessageContaining("no entity of this builder");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.setEnabled(first, type("Asleep"), false))
        .withMessageContaining("has no Asleep");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.addEdge(first, third, value("Hunts")))
        .withMessageContaining("exclusive");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.addEdge(first, second, value("Feeds")))
        .withMessageContaining("already has a Feeds edge to entity 1");

    assertThat(door.typesOf(world.instantiate(builder.build()))).hasToString("[Feeds, Hunts]");
  }

  @Test
  void parentCycleIsRefused() {
    builder.addEdge(second, third, value("ChildOf"));
    builder.addEdge(third, second, value("ChildOf"));

    assertThatIllegalArgumentException().isThrownBy(builder::build).withMessageContaining("cycle");
  }

  @Test
  void standInOfAnotherBuilderIsRefusedAsAnEntityAndInAField() {
    Entity foreign = door.newPrefab().spawn();

    assertThatIllegalArgumentException().isThrownBy(() -> builder.add(foreign, value("Cage")));
    builder.add(first, value("Animal", "mate", foreign));
    assertThatIllegalArgumentException()
        .isThrownBy(builder::build)
        .withMessageContaining("no entity of this builder");
  }
}
