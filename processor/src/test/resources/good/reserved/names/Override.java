package names;

import dev.colonnade.*;

@Component record Override() {}
