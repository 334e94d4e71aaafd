package bad;

import dev.colonnade.*;

class Cases {
  @Component record Position(float x) {}
  @Bundle record Bullet(Position position) {}
  @Singleton record Score(int points) {}
  @Query(
      with = Bullet.class, // error: List the bundle's components instead.
      without = Score.class, // error: Mover filters on bad.Cases.Score, which is no @Component or @Relation
      anyOf = int.class) // error: Mover lists int, which is not a class
  interface Mover {}
  @ForEach(with = String.class) static void move() {} // error: move filters on java.lang.String
  @WorldEvent(name = "Blow") record Hit() {}
  @Query(without = Hit.class) interface Unhurt {} // error: filters on Hit, which is a @WorldEvent, so no entity has it. Send it with emit and hear it with the world's onEmitBlow
}
