package bad;

import dev.colonnade.*;

class Cases {
  @Schema({}) interface Game {}
  @ForEach(parallel = true) static void move(GameWorld world) {} // error: move gives the world to a parallel system
  @Run(parallel = true) static void tally(GameWorld world) {} // error: tally gives the world to a parallel system
}
