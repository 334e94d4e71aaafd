package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.CrowdRules.ARMED;
import static dev.colonnade.benchmarks.workload.CrowdRules.FLYING;
import static dev.colonnade.benchmarks.workload.CrowdRules.HOSTILE;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.benchmarks.colonnade.Game.Armed;
import dev.colonnade.benchmarks.colonnade.Game.Flying;
import dev.colonnade.benchmarks.colonnade.Game.Goal;
import dev.colonnade.benchmarks.colonnade.Game.Hostile;
import dev.colonnade.benchmarks.colonnade.Game.Poison;
import dev.colonnade.benchmarks.colonnade.Game.Shield;
import dev.colonnade.benchmarks.colonnade.Motion.Position;
import dev.colonnade.benchmarks.colonnade.Motion.Velocity;
import dev.colonnade.benchmarks.workload.Crowd;
import dev.colonnade.benchmarks.workload.CrowdRules;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Script;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.List;

/** A crowd in Colonnade, which is changed on the world or through one of its buffers. */
public final class ColonnadeCrowd implements Crowd {
  private static final Hostile IS_HOSTILE = new Hostile();
  private static final Armed IS_ARMED = new Armed();
  private static final Flying IS_FLYING = new Flying();

  private final GameWorld world;
  private final GameChanges changes;
  private final Runnable settle;
  private final Schedule move;
  private final Schedule steer;

  /** The bits of each handle, since a replaced entity takes over a place. */
  private final long[] handles;

  private List<EntityList> groups = List.of();

  private ColonnadeCrowd(GameWorld world, GameChanges changes, Runnable settle, int count) {
    this.world = world;
    this.changes = changes;
    this.settle = settle;
    move = Schedule.of(world, MovementSystems.move());
    steer = Schedule.of(world, SteeringSystems.steer());
    handles = new long[count];
  }

  /** Returns an empty crowd that is changed through a buffer without a lock. */
  public static ColonnadeCrowd local(int count) {
    GameWorld world = GameWorld.create();
    GameCommands commands = world.createLocalCommands();
    return new ColonnadeCrowd(world, commands, () -> world.apply(commands), count);
  }

  /** Returns an empty crowd that is changed on the world. */
  public static ColonnadeCrowd onWorld(int count) {
    GameWorld world = GameWorld.create();
    return new ColonnadeCrowd(world, world, world::sync, count);
  }

  /** Returns an empty crowd that is changed through the world's default buffer. */
  public static ColonnadeCrowd byDefaultBuffer(int count) {
    GameWorld world = GameWorld.create();
    GameCommands commands = world.commands();
    return new ColonnadeCrowd(world, commands, () -> world.apply(commands), count);
  }

  static ColonnadeCrowd spawned(int count) {
    ColonnadeCrowd crowd = local(count);
    crowd.spawnAll();
    return crowd;
  }

  /** Returns a workload that ticks one system on a spawned crowd. */
  static Workload ticking(int count, SystemTask system) {
    ColonnadeCrowd crowd = spawned(count);
    return new Ticking(Schedule.of(crowd.world, system), crowd::digest);
  }

  GameWorld world() {
    return world;
  }

  @Override
  public void spawnAll() {
    for (int number = 0; number < handles.length; number++) {
      spawn(number);
    }
    settle.run();
  }

  private void spawn(int number) {
    Position p = Position.start(number);
    Velocity v = Velocity.start(number);
    Goal goal = Goal.start(number);
    handles[number] =
        switch (CrowdRules.tags(number)) {
          case 0 -> changes.spawn(new Game.Walker(p, v, goal)).bits();
          case HOSTILE -> changes.spawn(new Game.Brute(p, v, goal, IS_HOSTILE)).bits();
          case ARMED -> changes.spawn(new Game.Guard(p, v, goal, IS_ARMED)).bits();
          case HOSTILE | ARMED ->
              changes.spawn(new Game.Raider(p, v, goal, IS_HOSTILE, IS_ARMED)).bits();
          case FLYING -> changes.spawn(new Game.Bird(p, v, goal, IS_FLYING)).bits();
          case HOSTILE | FLYING ->
              changes.spawn(new Game.Bat(p, v, goal, IS_HOSTILE, IS_FLYING)).bits();
          case ARMED | FLYING ->
              changes.spawn(new Game.Escort(p, v, goal, IS_ARMED, IS_FLYING)).bits();
          default ->
              changes.spawn(new Game.Bomber(p, v, goal, IS_HOSTILE, IS_ARMED, IS_FLYING)).bits();
        };
  }

  @Override
  public void destroyAll() {
    for (long handle : handles) {
      changes.destroy(new Entity(handle));
    }
    settle.run();
  }

  @Override
  public void select(int[][] numbers) {
    groups = Arrays.stream(numbers).map(this::handlesOf).toList();
  }

  EntityList handlesOf(int[] numbers) {
    EntityList list = new EntityList();
    for (int number : numbers) {
      list.add(new Entity(handles[number]));
    }
    return list;
  }

  @Override
  public void addShields(int group) {
    EntityList members = groups.get(group);
    for (int i = 0; i < members.size(); i++) {
      changes.addShield(members.get(i), (float) i, CrowdRules.SHIELD_TICKS);
    }
    settle.run();
  }

  @Override
  public void removeShields(int group) {
    EntityList members = groups.get(group);
    for (int i = 0; i < members.size(); i++) {
      changes.removeShield(members.get(i));
    }
    settle.run();
  }

  @Override
  public float sumPositions(int group) {
    EntityList members = groups.get(group);
    float sum = 0;
    for (int i = 0; i < members.size(); i++) {
      Position p = world.getPosition(members.get(i));
      sum += p.x() + p.y() + p.z();
    }
    return sum;
  }

  @Override
  public void play(Script script) {
    for (int line = 0; line < script.size(); line++) {
      int number = script.number(line);
      Entity entity = new Entity(handles[number]);
      switch (script.change(line)) {
        case ADD_SHIELD -> changes.addShield(entity, (float) number, CrowdRules.SHIELD_TICKS);
        case REMOVE_SHIELD -> changes.removeShield(entity);
        case ADD_POISON -> changes.addPoison(entity, CrowdRules.POISON_DAMAGE, number);
        case REMOVE_POISON -> changes.removePoison(entity);
        case REPLACE -> {
          changes.destroy(entity);
          spawn(number);
        }
      }
    }
    settle.run();
  }

  @Override
  public void move(float dt) {
    move.tick(dt);
  }

  @Override
  public void steer(float dt) {
    steer.tick(dt);
  }

  @Override
  public long digest() {
    long sum = 0;
    for (Entity e : new MoverQuery(world).entities()) {
      Position p = world.getPosition(e);
      Velocity v = world.getVelocity(e);
      Goal goal = world.getGoal(e);
      sum +=
          Digest.ofParts(
              Digest.of(p.x(), p.y(), p.z(), v.x(), v.y(), v.z()),
              Digest.of(goal.x(), goal.y(), goal.z(), goal.speed()),
              CrowdRules.tags(world.hasHostile(e), world.hasArmed(e), world.hasFlying(e)),
              world.hasShield(e) ? digest(world.getShield(e)) : Digest.ABSENT,
              world.hasPoison(e) ? digest(world.getPoison(e)) : Digest.ABSENT);
    }
    return sum;
  }

  private static long digest(Shield shield) {
    return Digest.of(shield.strength(), (float) shield.ticks());
  }

  private static long digest(Poison poison) {
    return Digest.of(poison.damage(), (float) poison.ticks());
  }
}
