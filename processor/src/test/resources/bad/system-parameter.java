package bad;

import dev.colonnade.*;

class Cases {
  @Component record Position(float x) {}
  @Component record Frozen() {}
  @Bundle record Bullet(Position position) {}
  @Schema(Position.class) interface Game {}
  @Query interface Mover {}
  record Unmarked(int value) {}
  @ForEach static void move(
      float delta, // error: Parameter delta of bad.Cases.move has the type float, which a schedule cannot supply. For the length of the step, take Time
      Bullet bullet, // error: take its components one by one
      GameChanges changes, // error: has the type bad.GameChanges
      World world, // error: for a schema Game, that is GameWorld.
      Commands commands, // error: for a schema Game, that is GameCommands.
      Game game, // error: Take GameCommands or GameWorld.
      Unmarked unmarked, // error: Mark Unmarked @Component or @Singleton
      Mover mover, // error: Take MoverQuery, and loop over it.
      ChildOf parent, // error: Use ChildOfView
      Frozen frozen, // error: uses the tag Frozen
      java.util.Random random, // error: For random numbers, take KeyedRandom.
      java.util.random.RandomGenerator generator, // error: For random numbers, take KeyedRandom.
      Position... rest) {} // error: has the type bad.Cases.Position[]
  @Run static void draw(
      Entity entity, // error: Parameter entity of bad.Cases.draw belongs to one entity
      PositionView position) {} // error: but a @Run system has none
  @WorldEvent record Hit(int amount) {}
  @ForEach static void hurt(Hit hit) {} // error: Parameter hit of bad.Cases.hurt uses Hit, which is a @WorldEvent
  @Run static void hear(Hit hit) {} // error: hear it with the world's onEmitHit
}
