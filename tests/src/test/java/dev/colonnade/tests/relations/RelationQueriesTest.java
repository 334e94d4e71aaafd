package dev.colonnade.tests.relations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ChildOf;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Query;
import dev.colonnade.Schedule;
import dev.colonnade.tests.fixture.Likes;
import dev.colonnade.tests.fixture.PositionView;
import dev.colonnade.tests.fixture.Targeting;
import dev.colonnade.tests.fixture.TargetingView;
import dev.colonnade.tests.fixture.Velocity;
import dev.colonnade.tests.fixture.VelocityRef;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class RelationQueriesTest extends WorldFixture {
  @Query(with = Likes.class, without = ChildOf.class)
  interface Fan {
    Entity entity();
  }

  @Query
  interface Hunter {
    Entity entity();

    TargetingView targeting();
  }

  @Query
  interface Beacon {
    PositionView position();
  }

  static final class Missiles {
    @ForEach(parallel = true)
    static void home(VelocityRef velocity, TargetingView targeting, BeaconQuery beacons) {
      velocity.set(beacons.get(targeting.target()).position().x(), targeting.threat());
    }
  }

  private final HunterQuery hunters = new HunterQuery(world);

  @Test
  void anEntityMatchesWhileItHasAtLeastOneEdge() {
    List<Entity> units = units(4);
    Entity fan = units.get(0);
    FanQuery fans = new FanQuery(world);
    world.addLikes(fan, units.get(1), 0);
    world.addLikes(fan, units.get(2), 0);
    world.removeLikes(fan, units.get(1));
    assertThat(fans.entities()).containsExactly(fan);

    world.attach(fan, units.get(3));
    assertThat(fans.isEmpty()).isTrue();
    world.detach(fan);
    world.sync();
    assertThat(fans.entities()).containsExactly(fan);

    world.destroy(units.get(2));
    assertThat(fans.isEmpty()).isTrue();
  }

  @Test
  void aViewReadsTheLatestTargetAndPayload() {
    List<Entity> units = units(3);
    world.addTargeting(units.get(0), units.get(1), 1);
    world.sync();
    HunterQuery.Snapshot earlier = hunters.snapshot();
    world.addTargeting(units.get(0), units.get(2), 2);
    world.setTargeting(units.get(0), units.get(2), 3);
    Function<Hunter, List<Object>> read =
        row -> List.of(row.targeting().target(), row.targeting().get());

    assertThat(collect(hunters, read)).containsExactly(List.of(units.get(2), new Targeting(3)));
    assertThat(collect(earlier, read)).containsExactly(List.of(units.get(1), new Targeting(1)));
  }

  @Test
  void aHunterWhoseTargetDiesDuringTheWalkIsNotVisited() {
    List<Entity> units = units(3);
    Entity prey = world.spawn();
    units.forEach(unit -> world.addTargeting(unit, prey, 0));
    world.sync();

    assertThat(collect(hunters, row -> world.destroy(row.targeting().target())))
        .containsExactly(true);
  }

  @Test
  void missilesReadTheirTargetsPositionsInParallel() {
    List<Entity> targets = units(20_000);
    targets.forEach(target -> world.addTargeting(world.spawn(BULLET), target, -points(target)));

    try (Schedule schedule =
        Schedule.builder(world).add(MissilesSystems.home()).workers(4).build()) {
      schedule.tick(1);
    }

    assertThat(targets)
        .allMatch(
            target ->
                world
                    .getVelocity(world.targetingSources(target).get(0))
                    .equals(new Velocity(points(target), -points(target))));
  }
}
