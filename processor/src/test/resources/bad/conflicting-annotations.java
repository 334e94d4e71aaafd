package bad;

import dev.colonnade.*;

class Cases {
  @Component @Singleton record Score(int points) {} // error: Score is both a @Component and a @Singleton. Keep one
  @Schema({}) @Query interface Game {} // error: Game is both a @Schema and a @Query
  @ForEach @Run static void move() {} // error: move has both @ForEach and @Run
  abstract static class Any implements Codec<Object> {}
  @Component record Sprite(@SaveWith(Any.class) @Transient Object image) {} // error: Sprite.image has both @SaveWith and @Transient
  @Component @WorldEvent record Hit(int amount) {} // error: Hit is both a @Component and a @WorldEvent
  @WorldEvent @Bundle record Ping() {} // error: Ping is both a @WorldEvent and a @Bundle
}
