package arena;

import dev.colonnade.Schema;
import stats.Health;
import stats.Mage;

@Schema({Damage.class, Health.class, Mage.class})
interface Arena {
  // Naming its own world makes Eclipse compile this file again after the world has changed.
  static ArenaWorld open() {
    return ArenaWorld.create();
  }
}
