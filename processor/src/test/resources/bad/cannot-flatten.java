package bad;

import dev.colonnade.*;

class Cases {
  record Nothing() {}
  record Box<T>(T value) {}
  @Component record Hollow(Nothing inside) {} // error: holds bad.Cases.Nothing, which has no fields to flatten
  @Component record Wild(Box<?> box) {} // error: holds bad.Cases.Box<?>, whose fields' types are unknown
  @SuppressWarnings("rawtypes") @Component record Raw(Box box) {} // error: holds bad.Cases.Box, whose fields' types are unknown
}
