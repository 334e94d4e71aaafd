import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.*;
import dice.*;

/** A user's own components named KeyedRandom, RandomCursor and Random, beside the generator. */
public final class Main implements Runnable {
  @Override
  public void run() {
    TableWorld world = TableWorld.create();
    Entity die = world.spawn();
    world.addKeyedRandom(die, 6);
    world.addRandomCursor(die, 20);
    world.addRandom(die, 0);
    try (Schedule schedule = Schedule.of(world, DiceSystems.roll(), DiceSystems.again())) {
      schedule.tick(1);
    }
    assertThat(world.getKeyedRandom(die).sides()).isEqualTo(26);
  }
}
