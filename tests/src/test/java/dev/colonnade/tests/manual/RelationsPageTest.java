package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ChildOfView;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Query;
import dev.colonnade.Relation;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.tests.manual.Data.Game;
import dev.colonnade.tests.manual.Data.Position;
import org.junit.jupiter.api.Test;

/** The code of docs/relations.md. */
class RelationsPageTest {
  // @start region=relation
  @Relation(exclusive = true)
  record Chases(float speed) {}

  // @end

  @Component
  record Offset(float x, float y) {}

  @Schema({Game.class, Chases.class, Offset.class})
  interface Fleet {}

  // @start region=homing
  @Query
  interface Located {
    PositionView position();
  }

  @ForEach(parallel = true)
  static void home(ChasesView chases, Position own, VelocityRef velocity, LocatedQuery located) {
    Located prey = located.get(chases.target());
    if (prey != null) {
      velocity.x(Math.signum(prey.position().x() - own.x()) * chases.speed());
    }
  }

  // @end

  // @start region=mounted
  @Query
  interface Mounted {
    ChildOfView parent();

    Offset offset();

    PositionRef position();
  }

  // @end

  private final FleetWorld world = FleetWorld.create();
  private final Entity ship = world.spawn(Data.missile(10, 0));

  @Test
  void edgeIsSeenFromBothEndsAndGoesWithItsTarget() {
    Entity missile = world.spawn();
    // @start region=relation-use
    world.addChases(missile, ship, 2.5f);
    assertThat(world.chasesTargets(missile)).containsExactly(ship);
    assertThat(world.chasesSources(ship)).containsExactly(missile);

    world.destroy(ship);
    assertThat(world.chasesTargets(missile)).isEmpty();
    // @end
  }

  @Test
  void missileTurnsTowardsItsTarget() {
    Entity missile = world.spawn(Data.missile(20, 0));
    world.addChases(missile, ship, 3);
    try (Schedule schedule = Schedule.of(world, RelationsPageTestSystems.home())) {
      schedule.tick(1);
    }
    assertThat(world.getVelocity(missile).x()).isEqualTo(-3);
  }

  @Test
  void childIsDestroyedWithItsParent() {
    Entity turret = world.spawn();
    // @start region=hierarchy
    world.attach(turret, ship);
    world.destroy(ship);
    assertThat(world.isAlive(turret)).isFalse();
    // @end
  }

  @Test
  void parentsFirstWalkReachesEveryDepthInOnePass() {
    Entity barrel = mount();
    Entity turret = mount();
    world.attach(barrel, turret);
    world.attach(turret, ship);
    MountedQuery mounted = new MountedQuery(world);
    // @start region=parents-first
    for (Mounted m : mounted.parentsFirst()) {
      Position base = world.getPosition(m.parent().target());
      m.position().set(base.x() + m.offset().x(), base.y() + m.offset().y());
    }
    // @end
    assertThat(world.getPosition(barrel)).isEqualTo(new Position(12, 4));
  }

  private Entity mount() {
    Entity part = world.spawn(Data.missile(0, 0));
    world.addOffset(part, 1, 2);
    return part;
  }
}
