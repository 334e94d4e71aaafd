package dev.colonnade.tests.manual.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HealthBarTest extends WorldFixture {
  private final Map<Entity, Integer> bars = new HashMap<>();

  private void showBars() {
    // @start region=health-bar
    world.onAddHealth((entity, health) -> bars.put(entity, health.points()));
    world.onChangeHealth((entity, old, health) -> bars.put(entity, health.points()));
    world.onRemoveHealth((entity, old) -> bars.remove(entity));
    world.onRestore(
        () -> {
          bars.clear();
          living.forEach(it -> bars.put(it.entity(), it.health().points()));
        });
    // @end
  }

  @Test
  void barsFollowSpawnsWoundsDeathsAndARewind() {
    showBars();
    Entity hero = unit(10);
    Entity rat = unit(2);
    Checkpoint start = world.checkpoint();

    living.forEach(it -> it.health().points(it.health().points() - 2));
    world.destroy(rat);
    Entity bat = unit(1);
    assertThat(bars).isEqualTo(Map.of(hero, 8, bat, 1));

    world.restore(start);
    assertThat(bars).isEqualTo(Map.of(hero, 10, rat, 2));
  }
}
