package row;

import dev.colonnade.*;
import entity.*;

/** Its ItemRef hides the one that the import on demand offers. */
@Component(name = "Thing")
public record Item(int java) {
  @ForEach
  static void grow(ItemRef own, entity.ItemRef first, store.Item second) {
    own.java(first.row() + second.store());
  }
}
