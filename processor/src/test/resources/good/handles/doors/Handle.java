package doors;

import dev.colonnade.*;

/** Its generated view has the name of Colonnade's own, which it hides in this package. */
@Component
public record Handle(int turns) {}
