package dev.colonnade.tests.random;

import dev.colonnade.Entity;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Schedule;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Unit;
import java.util.List;
import java.util.stream.Stream;

/**
 * Has real systems draw a grid of numbers, in which one key counts the rows and one the columns.
 */
final class Survey {
  enum Axis {
    DRAW,
    ENTITY,
    VERSION,
    TICK,
    SEED,
    NAME,
    LISTING
  }

  private final GameWorld world = GameWorld.create();
  private final long[] grid = new long[Battery.SIZE];
  private final Axis rows;
  private final Axis columns;
  private long seed;
  private int placeOfRun;
  private int firstIndex;

  private Survey(Axis rows, Axis columns) {
    this.rows = rows;
    this.columns = columns;
  }

  /** {@return the numbers, row by row} With one axis for both, they are a line along it. */
  static long[] of(Axis rows, Axis columns) {
    Survey survey = new Survey(rows, columns);
    try (Schedule schedule = survey.schedule()) {
      for (int version = 0; version < survey.length(Axis.VERSION); version++) {
        survey.visitGeneration(schedule, version);
      }
    }
    return survey.grid;
  }

  private Schedule schedule() {
    Schedule.Builder builder = Schedule.builder(world).seed(() -> seed);
    for (int name = 0; name < length(Axis.NAME); name++) {
      for (int listing = 0; listing < length(Axis.LISTING); listing++) {
        int place = offset(Axis.NAME, name) + offset(Axis.LISTING, listing);
        builder.add(
            Dice.forEach((entity, random) -> draw(place, entity, random)).named("n" + name));
      }
    }
    return builder.build();
  }

  private void visitGeneration(Schedule schedule, int version) {
    List<Entity> entities =
        Stream.generate(() -> world.spawn(Unit.of(0))).limit(length(Axis.ENTITY)).sorted().toList();
    firstIndex = entities.get(0).index();
    for (int tick = 0; tick < length(Axis.TICK); tick++) {
      world.resetTime(new Time(0, 0, tick));
      for (seed = 0; seed < length(Axis.SEED); seed++) {
        placeOfRun =
            offset(Axis.VERSION, version) + offset(Axis.TICK, tick) + offset(Axis.SEED, (int) seed);
        schedule.run(0);
      }
    }
    entities.forEach(world::destroy);
    world.sync();
  }

  private void draw(int placeOfSystem, Entity entity, KeyedRandom random) {
    int place = placeOfRun + placeOfSystem + offset(Axis.ENTITY, entity.index() - firstIndex);
    for (int draw = 0; draw < length(Axis.DRAW); draw++) {
      grid[place + offset(Axis.DRAW, draw)] = random.nextLong();
    }
  }

  private int length(Axis axis) {
    return (axis == rows ? Battery.SIDE : 1) * (axis == columns ? Battery.SIDE : 1);
  }

  private int offset(Axis axis, int position) {
    return axis == columns ? position : position * Battery.SIDE;
  }
}
