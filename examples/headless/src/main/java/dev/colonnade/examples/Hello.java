package dev.colonnade.examples;

import dev.colonnade.*;

public class Hello {
  @Component
  record Position(float x, float y) {}

  @Component
  record Velocity(float x, float y) {}

  @Bundle
  record Ball(Position position, Velocity velocity) {}

  @Schema(Ball.class)
  interface Game {}

  @ForEach
  static void move(PositionRef p, Velocity v, Time time) {
    p.set(p.x() + v.x() * time.delta(), p.y() + v.y() * time.delta());
  }

  public static void main(String[] args) {
    GameWorld world = GameWorld.create();
    Entity ball = world.spawn(new Ball(new Position(0, 0), new Velocity(3, 4)));
    try (Schedule schedule = Schedule.of(world, HelloSystems.move())) {
      schedule.tick(2);
    }
    System.out.println(world.getPosition(ball)); // Position[x=6.0, y=8.0]
  }
}
