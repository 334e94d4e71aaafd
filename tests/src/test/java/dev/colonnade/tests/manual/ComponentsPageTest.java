package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.tests.manual.Data.Health;
import dev.colonnade.tests.manual.Data.Material;
import dev.colonnade.tests.manual.Data.Score;
import dev.colonnade.tests.manual.Data.Stunned;
import dev.colonnade.tests.manual.Data.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The code of docs/components.md. */
class ComponentsPageTest {
  @Query(with = Stunned.class)
  interface Victim {
    Entity entity();
  }

  @Query
  interface Drawn {
    Material material();
  }

  private final ArenaWorld world = ArenaWorld.create();
  private final Entity ship = world.spawn();

  @Test
  void valuesAreWrittenWholeOrThroughARef() {
    // @start region=values
    world.addHealth(ship, 10);
    world.setHealth(ship, new Health(8));
    HealthRef health = world.healthRef(ship);
    health.points(health.points() - 3);
    assertThat(world.getHealth(ship)).isEqualTo(new Health(5));
    // @end
  }

  @Test
  void nestedRecordBecomesColumns() {
    // @start region=flattened-use
    world.addBody(ship, 1, 2, "hull");
    world.bodyRef(ship).atX(5);
    assertThat(world.getBody(ship).at()).isEqualTo(new Vec2(5, 2));
    // @end
  }

  @Test
  void singletonStartsAtZero() {
    // @start region=singleton-use
    world.setScore(world.getScore().points() + 100);
    // @end
    assertThat(world.getScore()).isEqualTo(new Score(100));
  }

  @Test
  void disabledComponentIsKeptButHiddenFromQueries() {
    // @start region=enableable-use
    world.addStunned(ship);
    world.setStunnedEnabled(ship, false);
    assertThat(world.hasStunned(ship)).isTrue();
    assertThat(world.isStunnedEnabled(ship)).isFalse();
    // @end
    assertThat(new VictimQuery(world).isEmpty()).isTrue();
  }

  @Test
  void batchesComeGroupedBySharedValue() {
    List.of("rock", "ice", "rock").forEach(name -> world.addMaterial(world.spawn(), name));
    DrawnQuery drawn = new DrawnQuery(world);
    List<String> drawCalls = new ArrayList<>();
    // @start region=shared-use
    for (DrawnQuery.Batch batch : drawn.batches()) {
      drawCalls.add(batch.material().texture() + " x" + batch.size());
    }
    // @end
    assertThat(drawCalls).containsExactly("rock x2", "ice x1");
  }
}
