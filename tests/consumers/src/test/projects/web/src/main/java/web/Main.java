package web;

import dev.colonnade.*;

public final class Main {
  @Component
  record Health(int points) {}

  @Schema(Health.class)
  interface Game {}

  public static void main(String[] args) {
    GameWorld world = GameWorld.create();
    Entity hero = world.spawn();
    world.addHealth(hero, 7);
    System.out.println(world.getHealth(hero).points() + " points");
  }
}
