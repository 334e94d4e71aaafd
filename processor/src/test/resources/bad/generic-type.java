package bad;

import dev.colonnade.*;

class Cases {
  @Component record Box<T>(T value) {} // error: Box is a @Component, so it cannot have type parameters
  @Query interface Mover<T> {} // error: Mover is a @Query, so it cannot have type parameters
  @Schema({}) interface Game<T> {} // error: Game is a @Schema, so it cannot have type parameters
  @Run static <T> void tick() {} // error: tick is a system, so it cannot have type parameters
}
