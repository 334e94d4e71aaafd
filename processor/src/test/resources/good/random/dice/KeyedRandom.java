package dice;

import dev.colonnade.*;

/** Hides Colonnade's own in this package. */
@Component
public record KeyedRandom(int sides) {}
