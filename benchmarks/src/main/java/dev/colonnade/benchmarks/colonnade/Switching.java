package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.ForEach;
import dev.colonnade.Query;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.Time;
import dev.colonnade.benchmarks.colonnade.Motion.Position;
import dev.colonnade.benchmarks.colonnade.Motion.Velocity;
import dev.colonnade.benchmarks.workload.Actions;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.function.Consumer;

/** Enable bits: walking past them, and hiding entities with them or by taking a tag away. */
public final class Switching {
  private Switching() {}

  /** A velocity with an enable bit. */
  @Component(enableable = true)
  record Thrust(float x, float y, float z) {}

  @Component(enableable = true)
  record AwakeBit() {}

  @Component
  record AwakeTag() {}

  @Bundle
  record Rocket(Position position, Thrust thrust) {}

  @Schema({Motion.class, Rocket.class, AwakeBit.class, AwakeTag.class})
  interface Switches {}

  @Query(anyOf = {AwakeBit.class, AwakeTag.class})
  interface Awake {
    Entity entity();
  }

  @ForEach
  static void move(PositionRef p, Thrust v, Time time) {
    float dt = time.delta();
    p.set(p.x() + v.x() * dt, p.y() + v.y() * dt, p.z() + v.z() * dt);
  }

  public static Workload walkAllEnabled(int count) {
    SwitchesWorld world = SwitchesWorld.create();
    EntityList rockets = new EntityList();
    for (int number = 0; number < count; number++) {
      Velocity v = Velocity.start(number);
      rockets.add(world.spawn(new Rocket(Position.start(number), new Thrust(v.x(), v.y(), v.z()))));
    }
    world.sync();
    // Bits that have been used must not slow the walk either.
    rockets.forEach(rocket -> world.setThrustEnabled(rocket, false));
    rockets.forEach(rocket -> world.setThrustEnabled(rocket, true));
    return new Ticking(Schedule.of(world, SwitchingSystems.move()), () -> digest(world, rockets));
  }

  public static Workload bitOnWorld(int count) {
    SwitchesWorld world = SwitchesWorld.create();
    return bits(world, count, world, world::sync);
  }

  public static Workload bitByCommands(int count) {
    SwitchesWorld world = SwitchesWorld.create();
    SwitchesCommands commands = world.createLocalCommands();
    return bits(world, count, commands, () -> world.apply(commands));
  }

  public static Workload tagOnWorld(int count) {
    SwitchesWorld world = SwitchesWorld.create();
    return tags(world, count, world, world::sync);
  }

  public static Workload tagByCommands(int count) {
    SwitchesWorld world = SwitchesWorld.create();
    SwitchesCommands commands = world.createLocalCommands();
    return tags(world, count, commands, () -> world.apply(commands));
  }

  private static Workload bits(
      SwitchesWorld world, int count, SwitchesChanges changes, Runnable settle) {
    EntityList handles = fill(world, count, world::addAwakeBit);
    return new Actions(
        () -> setBits(changes, handles, false, settle),
        () -> setBits(changes, handles, true, settle),
        () -> digestAwake(world));
  }

  private static void setBits(
      SwitchesChanges changes, EntityList handles, boolean awake, Runnable settle) {
    for (int i = 0; i < handles.size(); i++) {
      changes.setAwakeBitEnabled(handles.get(i), awake);
    }
    settle.run();
  }

  private static Workload tags(
      SwitchesWorld world, int count, SwitchesChanges changes, Runnable settle) {
    EntityList handles = fill(world, count, world::addAwakeTag);
    return new Actions(
        () -> {
          for (int i = 0; i < count; i++) {
            changes.removeAwakeTag(handles.get(i));
          }
          settle.run();
        },
        () -> {
          for (int i = 0; i < count; i++) {
            changes.addAwakeTag(handles.get(i));
          }
          settle.run();
        },
        () -> digestAwake(world));
  }

  private static EntityList fill(SwitchesWorld world, int count, Consumer<Entity> wake) {
    EntityList handles = Bodies.fill(world, count);
    handles.forEach(wake);
    world.sync();
    return handles;
  }

  private static long digestAwake(SwitchesWorld world) {
    long sum = 0;
    for (Awake awake : new AwakeQuery(world)) {
      sum += Bodies.digest(world, awake.entity());
    }
    return sum;
  }

  private static long digest(SwitchesWorld world, EntityList rockets) {
    long sum = 0;
    for (Entity rocket : rockets) {
      Thrust thrust = world.getThrust(rocket);
      Velocity velocity = new Velocity(thrust.x(), thrust.y(), thrust.z());
      sum += Bodies.digest(world.getPosition(rocket), velocity, Digest.ABSENT);
    }
    return sum;
  }
}
