package bad;

import dev.colonnade.*;

class Cases {
  record Plain(int x) {}
  @Query interface Mover {}
  @Schema({
    Plain.class, // error: Game lists bad.Cases.Plain, which is no @Component
    Mover.class, // error: queries and systems need no listing
    int[].class // error: Game lists int[], which is not a class
  })
  interface Game {}
}
