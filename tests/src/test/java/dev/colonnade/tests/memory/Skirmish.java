package dev.colonnade.tests.memory;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.Bullet;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HealthView;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Mover;
import dev.colonnade.tests.fixture.MoverQuery;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.PositionRef;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.fixture.StunnedRef;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Velocity;
import dev.colonnade.tests.fixture.VelocityView;
import java.util.LinkedHashMap;
import java.util.Map;

/** A game as users write one, which passes records and handles freely and keeps a steady size. */
final class Skirmish {
  static final int UNITS = 3000;

  /**
   * One unit in this many has a common change in a tick. With fewer, Java 17 may compile a system
   * before it has a profile of the change, and then keeps the record.
   */
  private static final int COMMON = 3;

  /** So rare that a loop is compiled before its change has run 250 times. */
  private static final int RARE = 1000;

  private final GameWorld world = GameWorld.create();
  private final GameCommands local = world.createLocalCommands();
  private final LivingQuery living = new LivingQuery(world);
  private final MoverQuery movers = new MoverQuery(world);
  private final EntityList pellets = new EntityList();
  private final EntityPrefab pelletPrefab =
      world.capture(world.spawn(new Bullet(new Position(0, 0), new Velocity(0, 1))));

  /** The parts of a tick by name, in order. Each system has a schedule, to be measured alone. */
  final Map<String, Runnable> parts = new LinkedHashMap<>();

  Skirmish() {
    for (int i = 0; i < UNITS; i++) {
      world.spawn(Unit.of(i));
    }
    Schedule first = Schedule.of(world, SkirmishSystems.move());
    parts.put("move", () -> first.tick(1));
    addSystem("fall", SkirmishSystems.fall());
    addSystem("expire", SkirmishSystems.expire());
    addSystem("fire", SkirmishSystems.fire());
    addSystem("recover", SkirmishSystems.recover());
    addSystem("stun", SkirmishSystems.stun());
    addSystem("reveal", SkirmishSystems.reveal());
    addSystem("conceal", SkirmishSystems.conceal());
    addSystem("rally", SkirmishSystems.rally());
    addSystem("sink", SkirmishSystems.sink());
    addSystem("blink", SkirmishSystems.blink());
    parts.put("regroup", this::regroup);
    parts.put("drift", this::drift);
    parts.put("charge", this::charge);
    parts.put("halt", this::halt);
    parts.put("dropCasings", this::dropCasings);
    parts.put("scatter", this::scatter);
    parts.put("volley", this::volley);
    parts.put("freeze", this::freeze);
    parts.put("thaw", this::thaw);
  }

  private void addSystem(String name, SystemTask system) {
    Schedule schedule = Schedule.of(world, system);
    parts.put(name, () -> schedule.run(1));
  }

  @ForEach
  static void move(PositionRef position, VelocityView velocity, Time time) {
    position.set(position.x() + velocity.x() * time.delta(), position.y());
  }

  @ForEach
  static void fall(PositionRef position, Velocity velocity) {
    position.set(new Position(position.x(), position.y() - velocity.y()));
  }

  @ForEach(with = Velocity.class, without = Health.class)
  static void expire(Entity bullet, GameCommands commands) {
    commands.destroy(bullet);
  }

  @ForEach
  static void fire(Position from, Health health, Time time, GameCommands commands) {
    if (isDue(health.points(), time, COMMON)) {
      Position position = new Position(from.x(), from.y() + 1);
      Velocity velocity = new Velocity(from.y(), 1);
      Entity shot = commands.spawn(new Bullet(position, velocity));
      commands.add(shot, new Stunned(9));
    }
  }

  @ForEach
  static void stun(Entity unit, HealthView health, Time time, GameCommands commands) {
    if (isDue(health.points(), time, COMMON)) {
      commands.add(unit, new Stunned(2));
    }
  }

  @ForEach
  static void recover(Entity unit, StunnedRef stunned, GameCommands commands) {
    stunned.ticks(stunned.ticks() - 1);
    if (stunned.ticks() == 0) {
      commands.removeStunned(unit);
    }
  }

  @ForEach
  static void reveal(Entity unit, HealthView health, Time time, GameCommands commands) {
    if (isDue(health.points(), time, RARE)) {
      commands.addVisible(unit);
    }
  }

  @ForEach
  static void conceal(HandleView unit, HealthView health, Time time, GameCommands commands) {
    if (isDue(health.points(), time, RARE)) {
      commands.removeVisible(unit.get());
    }
  }

  @ForEach
  static void rally(Entity unit, HealthView health, Time time, GameCommands commands) {
    if (isDue(health.points(), time, RARE)) {
      commands.addFollows(unit, unit);
    }
  }

  @ForEach(parallel = true)
  static void sink(MoverQuery.Batch batch) {
    for (int row = batch.from(); row < batch.to(); row++) {
      batch.position().y()[row]--;
    }
  }

  /** Would compile too large to be inlined into its loop, were its changes inlined into it. */
  @ForEach(with = Health.class)
  static void blink(Entity unit, GameCommands commands) {
    commands.removeVisible(unit);
    commands.addFrozen(unit);
    commands.removeFrozen(unit);
    commands.removeFollows(unit);
  }

  private void charge() {
    Time time = world.time();
    for (Living unit : living) {
      if (isDue(unit.health().points(), time, COMMON)) {
        world.add(unit.entity(), new Velocity(1, 0));
      }
    }
  }

  private void regroup() {
    for (Living unit : living) {
      world.setPosition(unit.entity(), new Position(unit.health().points(), 0));
    }
  }

  private void drift() {
    movers.forEach(mover -> mover.position().set(mover.position().x() + 1, 0));
  }

  private void halt() {
    for (Mover mover : movers) {
      if (mover.health() != null) {
        world.removeVelocity(mover.entity());
      }
    }
  }

  private void dropCasings() {
    for (int i = 0; i < UNITS; i++) {
      Position position = new Position(i, 0);
      Velocity velocity = new Velocity(0, -1);
      Entity casing = world.spawn(new Bullet(position, velocity));
      if (i % 2 == 0) {
        world.destroy(casing);
      }
    }
  }

  private void scatter() {
    for (int i = 0; i < UNITS; i++) {
      Entity pellet = world.instantiate(pelletPrefab);
      world.setPosition(pellet, i, 0);
    }
  }

  private void volley() {
    for (int i = 0; i < UNITS; i++) {
      local.instantiate(pelletPrefab, pellets);
    }
    world.apply(local);
  }

  private void freeze() {
    for (Living unit : living) {
      local.addFrozen(unit.entity());
    }
    world.apply(local);
  }

  private void thaw() {
    for (Living unit : living) {
      world.commands().removeFrozen(unit.entity());
    }
    world.apply();
  }

  private static boolean isDue(int points, Time time, int period) {
    return (points + time.tickCount()) % period == 0;
  }
}
