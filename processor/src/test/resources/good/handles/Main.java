import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.*;
import doors.*;
import guests.*;

/** A user's own component named Handle, beside Colonnade's HandleView. */
public final class Main implements Runnable {
  @Override
  public void run() {
    HouseWorld world = HouseWorld.create();
    Entity door = world.spawn();
    world.addHandle(door, 3);
    world.addSeen(door, 0, 0);
    try (Schedule schedule =
        Schedule.of(
            world,
            DoorsSystems.look(),
            DoorsSystems.twice(),
            GuestsSystems.knock(),
            GuestsSystems.turn())) {
      schedule.tick(1);
    }
    assertThat(world.getSeen(door)).isEqualTo(new Doors.Seen(door.bits(), 9));
    assertThat(new DoorQuery(world).first().self().get()).isEqualTo(door);
    assertThat(new DoorQuery(world).first().handle().turns()).isZero();
  }
}
