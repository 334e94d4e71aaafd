package dev.colonnade.tests.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Changes;
import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Sprite;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ByTypeAccessTest extends WorldFixture {
  @Test
  void theTypesAreTheSchemasComponentsInNameOrder() {
    List<ComponentType<?>> types = world.componentTypes();

    assertThat(types)
        .map(ComponentType::name)
        .containsExactly(
            "Cargo",
            "Follows",
            "Frozen",
            "Health",
            "Material",
            "Position",
            "Stunned",
            "Velocity",
            "Visible");
    assertThat(types).allMatch(type -> type.recordClass().getSimpleName().equals(type.name()));
    assertThat(types)
        .filteredOn(ComponentType::isEnableable)
        .map(ComponentType::name)
        .containsExactly("Stunned", "Visible");
    assertThat(types).filteredOn(ComponentType::isShared).containsExactly(type("Material"));
    assertThat(type("Frozen").fields()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aToolCanMoveComponentsThatItDoesNotKnow(Route route) {
    Entity from = unit(3);
    world.addFrozen(from);
    world.addMaterial(from, "oak");
    Entity to = world.spawn();

    route.change(world, x -> world.componentTypes().forEach(type -> move(x, type, from, to)));

    assertThat(world.componentTypes()).noneMatch(type -> world.has(from, type));
    assertThat(points(to)).isEqualTo(3);
    assertThat(world.hasFrozen(to)).isTrue();
    assertThat(world.getMaterial(to)).isEqualTo(new Material("oak"));
  }

  @Test
  void setWritesAValueAndFiresNoHook() {
    Entity entity = unit(1);
    List<HookLog.Event> log = HookLog.of(world);
    set(entity, type("Health"), new Health(2));
    world.sync();

    assertThat(points(entity)).isEqualTo(2);
    assertThat(log).isEmpty();
  }

  @Test
  void setRefusesASharedOrMissingComponent() {
    Entity entity = world.spawn(new Sprite(new Position(0, 0), new Material("oak")));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> set(entity, type("Material"), new Material("ash")))
        .withMessageContainingAll("Material", "add");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> set(entity, type("Health"), new Health(1)))
        .withMessageContaining("Health");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.get(entity, type("Frozen")))
        .withMessageContaining("Frozen");
    assertThat(world.getMaterial(entity)).isEqualTo(new Material("oak"));
  }

  private ComponentType<?> type(String name) {
    return world.componentTypes().stream()
        .filter(type -> type.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private <T> void set(Entity entity, ComponentType<T> type, Object value) {
    world.set(entity, type, type.recordClass().cast(value));
  }

  private <T> void move(Changes changes, ComponentType<T> type, Entity from, Entity to) {
    if (world.has(from, type)) {
      changes.add(to, type, world.get(from, type));
      changes.remove(from, type);
    }
  }
}
