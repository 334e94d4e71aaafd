package guests;

import dev.colonnade.*;
import doors.*;
import doors.HandleView;

/** Two imports on demand offer the name, so it needs one of its own. */
public final class Guests {
  private Guests() {}

  @ForEach
  static void knock(HandleView handle, SeenRef seen) {
    seen.turns(seen.turns() + handle.turns());
  }

  @ForEach
  static void turn(HandleRef handle) {
    handle.turns(0);
  }
}
