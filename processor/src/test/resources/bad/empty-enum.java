package bad;

import dev.colonnade.*;

class Cases {
  enum Never {}
  @Component record State(Never value) {} // error: State.value can hold no value, because bad.Cases.Never has no constants
  @WorldEvent record Became(Never value) {} // error: Became.value can hold no value
}
