// Frozen with release 0.2.0. Never change this file.
package tour;

import static tour.Check.same;

import dev.colonnade.Entity;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Run;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import java.util.ArrayList;
import java.util.List;
import tour.data.Data.Position;
import tour.data.MoverQuery;
import tour.data.PhysicsSystems;

/** Replays rest on these very numbers, so each is written out as 0.2.0 gave it. */
final class Dice {
  private final List<Long> draws = new ArrayList<>();

  private Dice() {}

  @Run
  void roll(KeyedRandom random) {
    draws.add(random.nextLong());
  }

  static void run() {
    methods();
    keysOfSystems();
    keysOfEntities(1);
    keysOfEntities(3);
  }

  private static void methods() {
    KeyedRandom random = KeyedRandom.of(1, 2, 3);
    same(random.nextInt(), 2080376159);
    same(random.nextInt(100), 99);
    same(random.nextInt(-50, 50), -27);
    same(random.nextLong(), -40076846154773555L);
    same(random.nextLong(1L << 40), 149454781600L);
    same(random.nextLong(-7, Long.MAX_VALUE), 2072215233490742774L);
    same(random.nextFloat(), 0.63254654f);
    same(random.nextFloat(10), 0.45358658f);
    same(random.nextFloat(-1, 1), 0.94616306f);
    same(random.nextDouble(), 0.8829921950753327);
    same(random.nextDouble(10), 0.5644527852013226);
    same(random.nextDouble(-1, 1), 0.832565050627954);
    same(random.nextBoolean(), false);
    same(random.nextGaussian(), 0.3084049394663278);
    same(KeyedRandom.of().nextLong(), -4398206405528291910L);

    // Enough draws to reach the rare paths: the Gaussian's tail, and a bound that needs a retry.
    long hash = 0;
    for (int i = 0; i < 100_000; i++) {
      hash = 31 * hash + Double.doubleToLongBits(random.nextGaussian());
      hash = 31 * hash + random.nextLong(Long.MIN_VALUE, 1L << 62);
      hash = 31 * hash + Boolean.hashCode(random.nextBoolean());
    }
    same(hash, -6328161760182124458L);
  }

  private static void keysOfSystems() {
    GameWorld world = GameWorld.create();
    Dice dice = new Dice();
    SystemTask roll = DiceSystems.roll(dice);
    try (Schedule schedule =
            Schedule.builder(world).add(roll, roll, roll.named("other")).seed(42).build();
        Schedule supplied = Schedule.builder(world).add(roll).seed(() -> 42).build();
        Schedule unseeded = Schedule.of(world, roll)) {
      schedule.tick(1);
      supplied.run(1);
      supplied.tick(1);
      unseeded.run(1);
    }
    same(dice.draws.get(0), -104844590904720162L);
    same(dice.draws.get(1), -4958227438935759991L);
    same(dice.draws.get(2), 6557411339382024183L);
    same(dice.draws.get(3), dice.draws.get(0));
    same(dice.draws.get(4), 5336285455224825342L);
    same(dice.draws.get(5), -5060016186518901432L);
  }

  private static void keysOfEntities(int workers) {
    GameWorld world = GameWorld.create();
    List<Entity> missiles = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      missiles.add(world.spawn(Game.missile(0)));
    }
    try (Schedule schedule =
        Schedule.builder(world).add(PhysicsSystems.scatter()).seed(42).workers(workers).build()) {
      schedule.tick(1);
    }
    same(world.getPosition(missiles.get(0)), new Position(195, 22));
    same(world.getPosition(missiles.get(4)), new Position(291, 525));
    List<Entity> shuffled = Walks.handles(new MoverQuery(world).shuffled(KeyedRandom.of(7)));
    same(
        shuffled.stream().map(missiles::indexOf).toList(),
        List.of(0, 1, 2, 10, 8, 5, 3, 9, 11, 7, 6, 4));
  }
}
