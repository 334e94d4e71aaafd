package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.tests.manual.Data.Health;
import dev.colonnade.tests.manual.Data.Mover;
import dev.colonnade.tests.manual.Data.Velocity;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The code of docs/queries.md. */
class QueriesPageTest {
  @Query
  interface Wounded {
    Entity entity();

    Health health();
  }

  private final GameWorld world = GameWorld.create();
  private final Entity far = world.spawn(Data.missile(9, 1));
  private final Entity near = world.spawn(Data.missile(2, 1));

  @Test
  void walkWritesAndDestroys() {
    world.addHealth(far, 0);
    // @start region=walk
    MoverQuery movers = new MoverQuery(world);
    for (Mover m : movers) {
      m.position().x(m.position().x() + m.velocity().x());
      if (m.health() != null && m.health().points() <= 0) {
        world.destroy(m.entity());
      }
    }
    // @end
    assertThat(movers.entities()).containsExactly(near);
    assertThat(world.getPosition(near).x()).isEqualTo(3);
  }

  @Test
  void forEachWrites() {
    MoverQuery movers = new MoverQuery(world);
    // @start region=for-each
    movers.forEach(m -> m.position().x(m.position().x() + m.velocity().x()));
    // @end
    assertThat(world.getPosition(near).x()).isEqualTo(3);
  }

  @Test
  void sortedWalkAscendsByKey() {
    MoverQuery movers = new MoverQuery(world);
    List<Entity> drawOrder = new ArrayList<>();
    // @start region=sorted
    for (Mover m : movers.sortedByKeys(it -> it.position().y(), it -> it.position().x())) {
      drawOrder.add(m.entity());
    }
    // @end
    assertThat(drawOrder).containsExactly(near, far);
  }

  @Test
  void snapshotOutlivesQueryWideChanges() {
    world.addHealth(far, 4);
    WoundedQuery wounded = new WoundedQuery(world);
    // @start region=snapshot
    WoundedQuery.Snapshot before = wounded.snapshot();
    world.removeHealth(wounded);
    for (Wounded w : before) {
      world.setVelocity(w.entity(), w.health().points(), 0);
    }
    // @end
    assertThat(wounded.isEmpty()).isTrue();
    assertThat(world.getVelocity(far)).isEqualTo(new Velocity(4, 0));
  }
}
