package arena;

import dev.colonnade.Schema;
import stats.Health;
import stats.Mage;

@Schema({Damage.class, Health.class, Mage.class})
interface Arena {}
