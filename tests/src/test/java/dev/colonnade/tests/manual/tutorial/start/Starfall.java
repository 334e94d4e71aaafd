package dev.colonnade.tests.manual.tutorial.start;

import dev.colonnade.*;
import java.util.*;

public class Starfall {
  @Component
  record Position(int x, int y) {}

  @Component
  record Look(char symbol) {}

  @Component
  record Falling() {}

  @Bundle
  record Star(Position position, Look look, Falling falling) {}

  @Schema(Star.class)
  interface Game {}

  @ForEach(with = Falling.class)
  static void fall(PositionRef position) {
    position.y(position.y() + 1);
  }

  // New declarations go above this line.

  public static void main(String[] args) {
    GameWorld world = GameWorld.create();
    Schedule.Builder systems = Schedule.builder(world);
    systems.add(StarfallSystems.fall());
    // New set-up goes above this line.
    try (Schedule schedule = systems.build()) {
      play(world, schedule);
    }
  }

  static void play(GameWorld world, Schedule schedule) {
    Entity star = world.spawn(new Star(new Position(5, 0), new Look('*'), new Falling()));
    schedule.tick(1);
    schedule.tick(1);
    System.out.println(world.getPosition(star));
  }
}
