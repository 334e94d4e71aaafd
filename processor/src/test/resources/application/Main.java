import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.*;
import java.util.ArrayList;
import java.util.List;
import lib.*;
import lib.Physics.*;

/** An application whose schema includes a library's. */
public final class Main implements Runnable {
  @Component record Goal(Vec2 at, Matter matter, Anchor anchor) {}
  @Singleton record Camera(Vec2 at) {}
  @Schema({Space.class, Goal.class, Camera.class}) interface Game {}

  @ForEach(parallel = true)
  static void aim(GoalRef goal, PositionView own, PlacedQuery others, SerialIndex serials) {
    goal.at(own.at());
  }

  @Override
  public void run() {
    GameWorld world = GameWorld.create();
    SpaceWorld asLibrary = world;
    Vec2 origin = new Vec2(0, 0);
    Entity e = asLibrary.spawn(new Rock(new Position(new Vec2(1, 5), origin, Matter.SOLID, new Anchor(origin))));
    world.addGoal(e, 0, 0, Matter.LIQUID, origin);
    try (Schedule schedule = Schedule.of(world, PhysicsSystems.fall(), MainSystems.aim())) {
      schedule.tick(1);
    }
    assertThat(world.getGoal(e).at()).isEqualTo(new Vec2(1, 4));
    assertThat(world.getPlace(e).origin()).isSameAs(origin);
    assertThat(world.getPlace(e).anchor().point()).isSameAs(origin);
    assertThat(world.getCamera().at()).isEqualTo(new Vec2(1.5f, 0));
    assertThat(world.entityCount()).isEqualTo(2);

    List<Object> heard = new ArrayList<>();
    world.addSerial(e, 1, Matter.SOLID, 0);
    SerialIndex serials = new SerialIndex(world);
    asLibrary.onEmitCrash(crash -> heard.add(crash.at()));
    asLibrary.onChangeSerial((entity, old, value) -> heard.add(value.number()));
    world.setSerial(e, 2, Matter.LIQUID, 0);
    world.emitCrash(3, 4, origin);
    assertThat(serials.firstByNumber(2)).isEqualTo(e);
    assertThat(serials.countByMatter(Matter.SOLID)).isZero();
    world.sync();
    assertThat(heard).containsExactly(new Vec2(3, 4), 2L);
  }
}
