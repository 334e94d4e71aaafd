package bad;

import dev.colonnade.*;

class Cases {
  @Singleton record Paused() {} // error: Paused is a singleton that holds nothing
  @Component(shared = true) record Frozen() {} // error: Frozen is a tag, so it has no value to share
}
