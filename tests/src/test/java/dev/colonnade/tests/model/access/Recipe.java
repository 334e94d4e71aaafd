package dev.colonnade.tests.model.access;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.tests.model.schema.ArenaChanges;
import dev.colonnade.tests.model.schema.ArenaWorld;
import dev.colonnade.tests.model.schema.Bundles.Ghost;
import dev.colonnade.tests.model.schema.Bundles.Mote;
import dev.colonnade.tests.model.schema.Bundles.Soldier;
import dev.colonnade.tests.model.schema.Components.Account;
import dev.colonnade.tests.model.schema.Components.Frozen;
import dev.colonnade.tests.model.schema.Components.Health;
import dev.colonnade.tests.model.schema.Components.Label;
import dev.colonnade.tests.model.schema.Components.Memory;
import dev.colonnade.tests.model.schema.Components.Position;
import dev.colonnade.tests.model.schema.Components.Shield;
import dev.colonnade.tests.model.schema.Components.Stunned;
import dev.colonnade.tests.model.schema.Components.Team;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The bundles, each with its generated methods behind one signature. */
public enum Recipe {
  MOTE,
  SOLDIER,
  GHOST;

  /** The members in declaration order, with the values that a number stands for. */
  public Map<Kind, Record> members(int n, Entity mention) {
    List<Kind> kinds =
        switch (this) {
          case MOTE -> List.of(Kind.POSITION, Kind.HEALTH);
          case SOLDIER -> List.of(Kind.TEAM, Kind.POSITION, Kind.SHIELD, Kind.HEALTH, Kind.ACCOUNT);
          case GHOST -> List.of(Kind.STUNNED, Kind.LABEL, Kind.MEMORY, Kind.FROZEN);
        };
    Map<Kind, Record> members = new LinkedHashMap<>();
    kinds.forEach(kind -> members.put(kind, kind.value(n, mention)));
    return members;
  }

  public Entity spawn(ArenaChanges on, Map<Kind, Record> members) {
    return switch (this) {
      case MOTE -> on.spawn(mote(members));
      case SOLDIER -> on.spawn(soldier(members));
      case GHOST -> on.spawn(ghost(members));
    };
  }

  public List<Entity> spawnMany(ArenaChanges on, int count, Map<Kind, Record> members) {
    EntityList spawned = new EntityList();
    switch (this) {
      case MOTE -> on.spawnMany(count, mote(members), spawned);
      case SOLDIER -> on.spawnMany(count, soldier(members), spawned);
      case GHOST -> on.spawnMany(count, ghost(members), spawned);
    }
    return Lists.of(spawned);
  }

  public void add(ArenaChanges to, Entity entity, Map<Kind, Record> members) {
    switch (this) {
      case MOTE -> to.add(entity, mote(members));
      case SOLDIER -> to.add(entity, soldier(members));
      case GHOST -> to.add(entity, ghost(members));
    }
  }

  public void reserve(ArenaWorld world, int count) {
    world.reserve(
        count,
        switch (this) {
          case MOTE -> Mote.class;
          case SOLDIER -> Soldier.class;
          case GHOST -> Ghost.class;
        });
  }

  private static Mote mote(Map<Kind, Record> members) {
    return new Mote((Position) members.get(Kind.POSITION), (Health) members.get(Kind.HEALTH));
  }

  private static Soldier soldier(Map<Kind, Record> members) {
    return new Soldier(
        (Team) members.get(Kind.TEAM),
        (Position) members.get(Kind.POSITION),
        (Shield) members.get(Kind.SHIELD),
        (Health) members.get(Kind.HEALTH),
        (Account) members.get(Kind.ACCOUNT));
  }

  private static Ghost ghost(Map<Kind, Record> members) {
    return new Ghost(
        new Stunned(),
        (Label) members.get(Kind.LABEL),
        (Memory) members.get(Kind.MEMORY),
        new Frozen());
  }
}
