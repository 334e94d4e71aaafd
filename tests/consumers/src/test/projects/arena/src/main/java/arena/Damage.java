package arena;

import dev.colonnade.Component;
import stats.Range;

@Component
record Damage(Range range) {}
