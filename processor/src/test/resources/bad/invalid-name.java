package bad;

import dev.colonnade.*;

class Cases {
  @Component(name = "hit points") record Health(int points) {} // error: is given the name "hit points", which is not a Java identifier
  @Singleton(name = "*/ $L %s\n") record Score(int points) {} // error: is given the name "*/ $L %s?", which
  @Component record Speed(@FormerName("") float value) {} // error: Speed.value is given the name "", which
  @Component(name = "a\u2028b") record Split() {} // error: is given the name "a?b"
}
