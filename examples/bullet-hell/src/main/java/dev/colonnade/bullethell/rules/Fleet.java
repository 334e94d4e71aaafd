package dev.colonnade.bullethell.rules;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.ForEach;
import dev.colonnade.Time;
import dev.colonnade.bullethell.data.ArenaCommands;
import dev.colonnade.bullethell.data.ArenaWorld;
import dev.colonnade.bullethell.data.HeadingRef;
import dev.colonnade.bullethell.data.Patrol;
import dev.colonnade.bullethell.data.Pilot;
import dev.colonnade.bullethell.data.Position;
import dev.colonnade.bullethell.data.StationIndex;
import dev.colonnade.bullethell.data.VelocityRef;
import dev.colonnade.bullethell.data.WarshipQuery;
import dev.colonnade.bullethell.data.Waves;
import java.util.ArrayList;
import java.util.List;

/** Flies the scene's carriers on their patrols, and replaces those that are lost. */
final class Fleet {
  /** A carrier as the scene gave it, with the turrets. */
  private record Reserve(int station, Patrol patrol, EntityPrefab carrier) {}

  /** These never change, so a rewind or a load has nothing to restore here. */
  private final List<Reserve> reserves = new ArrayList<>();

  /** Takes a copy of each carrier in a new world, and moves it to the start of its patrol. */
  Fleet(ArenaWorld world) {
    for (Entity carrier : new WarshipQuery(world).entities()) {
      Patrol patrol = world.getPatrol(carrier);
      int station = reserves.size();
      world.addStation(carrier, station);
      reserves.add(new Reserve(station, patrol, world.capture(carrier)));
      Position start = patrol.positionAt(0);
      world.add(carrier, start);
      world.descendantsOf(carrier).forEach(turret -> world.add(turret, start));
    }
  }

  @ForEach
  static void patrol(
      Patrol patrol, Position position, VelocityRef velocity, HeadingRef heading, Time time) {
    Position next = patrol.positionAt(time.elapsed());
    velocity.set(
        (next.x() - position.x()) / time.delta(), (next.y() - position.y()) / time.delta());
    heading.angle(next.angleTo(patrol.positionAt(time.elapsed() + 1)));
  }

  /** Sends a wave: fills the empty stations, except those that the player is near. */
  @ForEach(with = Pilot.class)
  void reinforce(
      Position player, StationIndex stations, Waves waves, Time time, ArenaCommands commands) {
    for (Reserve reserve : reserves) {
      Position at = reserve.patrol().positionAt(time.elapsed());
      if (stations.countByNumber(reserve.station()) == 0
          && at.distanceTo(player) > waves.safeDistance()) {
        for (Entity part : commands.instantiate(reserve.carrier(), new EntityList())) {
          commands.add(part, at);
        }
        Effects.shockwave(commands, at, 200);
      }
    }
  }
}
