package bad;

import dev.colonnade.*;

class Cases {
  @Component class Position {} // error: Position cannot be a @Component. Declare it as a record.
  @Singleton enum Score {} // error: Score cannot be a @Singleton. Declare it as a record.
  @Relation interface Likes {} // error: Likes cannot be a @Relation. Declare it as a record.
  @Bundle class Bullet {} // error: Bullet cannot be a @Bundle. Declare it as a record.
  @Schema({}) class Game {} // error: Game cannot be a @Schema. Declare it as an interface.
  @Query @interface Mover {} // error: Mover cannot be a @Query. Declare it as an interface.
  @Query sealed interface Closed {} // error: Closed is sealed
  record Only() implements Closed {}
  @WorldEvent class Hit {} // error: Hit cannot be a @WorldEvent. Declare it as a record.
}
