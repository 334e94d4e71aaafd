package dev.colonnade.tests.memory;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.tests.memory.Heavy.Fleet;
import dev.colonnade.tests.memory.Heavy.Hull;
import dev.colonnade.tests.memory.Heavy.Raft;
import dev.colonnade.tests.memory.Heavy.Sail;
import dev.colonnade.tests.memory.Heavy.Small;

/** The requests that make room before they change anything. */
enum BulkRequest {
  SPAWN,
  SPAWN_AND_LIST,
  SPAWN_BESIDE_AS_MANY,
  RECORDED_SPAWN,
  RECORDED_SPAWN_AND_LIST,
  INSTANTIATE,
  INSTANTIATE_AND_LIST,
  RECORDED_INSTANTIATE,
  ADD_TO_A_WHOLE_TABLE,
  ADD_INTO_AN_OCCUPIED_TABLE,
  ADD_TO_HALF_A_TABLE,
  ADD_TO_SEVERAL_TABLES,
  OVERWRITE,
  REMOVE_FROM_A_WHOLE_TABLE,
  REMOVE_FROM_HALF_A_TABLE,
  MERGE_SEVERAL_TABLES;

  private static final Hull HULL = new Hull(7);
  private static final Small SMALL = new Small(HULL);
  private static final Raft RAFT = new Raft(new Sail(3));

  /** Fills an empty world, and returns this request for a number of rows, with its sync point. */
  Runnable prepare(HeavyWorld world, int rows) {
    SailingQuery sailing = new SailingQuery(world);
    Runnable add = () -> world.add(sailing, HULL);
    Runnable remove = () -> world.removeHull(sailing);
    world.spawn(SMALL);
    switch (this) {
      case SPAWN, SPAWN_AND_LIST, RECORDED_SPAWN, RECORDED_SPAWN_AND_LIST -> {}
      case INSTANTIATE, INSTANTIATE_AND_LIST, RECORDED_INSTANTIATE -> {}
      case SPAWN_BESIDE_AS_MANY -> world.spawnMany(rows, SMALL);
      case ADD_TO_HALF_A_TABLE, REMOVE_FROM_HALF_A_TABLE -> {
        EntityList rafts = new EntityList();
        world.spawnMany(2 * rows, RAFT, rafts);
        if (this == REMOVE_FROM_HALF_A_TABLE) {
          add.run();
        }
        for (int i = 0; i < rows; i++) {
          world.setSailEnabled(rafts.get(2 * i), false);
        }
      }
      case ADD_TO_SEVERAL_TABLES, MERGE_SEVERAL_TABLES -> {
        for (int i = 0; i < rows; i++) {
          world.addFleet(world.spawn(RAFT), i % 8);
        }
      }
      default -> world.spawnMany(rows, RAFT);
    }
    Runnable request =
        switch (this) {
          case SPAWN, SPAWN_BESIDE_AS_MANY -> () -> world.spawnMany(rows, SMALL);
          case SPAWN_AND_LIST -> () -> world.spawnMany(rows, SMALL, new EntityList());
          case RECORDED_SPAWN -> () -> world.commands().spawnMany(rows, SMALL);
          case RECORDED_SPAWN_AND_LIST ->
              () -> world.commands().spawnMany(rows, SMALL, new EntityList());
          case INSTANTIATE_AND_LIST -> {
            EntityPrefab convoy = convoy(rows);
            yield () -> world.instantiate(convoy, new EntityList());
          }
          case INSTANTIATE, RECORDED_INSTANTIATE -> {
            EntityPrefab convoy = convoy(rows);
            HeavyChanges x = this == INSTANTIATE ? world : world.commands();
            yield () -> x.instantiate(convoy);
          }
          case ADD_TO_A_WHOLE_TABLE, ADD_TO_HALF_A_TABLE, ADD_TO_SEVERAL_TABLES -> add;
          case ADD_INTO_AN_OCCUPIED_TABLE -> {
            world.add(world.spawn(RAFT), HULL);
            yield add;
          }
          case OVERWRITE -> {
            world.add(sailing, new Hull(1));
            yield add;
          }
          case REMOVE_FROM_A_WHOLE_TABLE -> {
            sailing.entities().forEach(raft -> world.addHull(raft, raft.index()));
            yield remove;
          }
          case REMOVE_FROM_HALF_A_TABLE -> remove;
          case MERGE_SEVERAL_TABLES -> () -> world.add(sailing, new Fleet(-1));
        };
    world.trim();
    return () -> {
      request.run();
      world.apply();
    };
  }

  boolean isRecorded() {
    return name().startsWith("RECORDED");
  }

  static EntityPrefab convoy(int rows) {
    HeavyWorld world = HeavyWorld.create();
    Entity tug = world.spawn(SMALL);
    for (int i = 1; i < rows; i++) {
      Entity barge = world.spawn(SMALL);
      world.attach(barge, tug);
      if (i % 2 == 0) {
        world.addSail(barge, 1);
        world.addTows(tug, barge, 1);
      }
    }
    return world.capture(tug);
  }
}
