package bad;

import dev.colonnade.*;

class Cases {
  @Run static int count() { return 0; } // error: count returns a value
  @Run static void save() throws java.io.IOException {} // error: save throws the checked exception java.io.IOException
}
