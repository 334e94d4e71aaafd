package names;

import dev.colonnade.*;

@Component record String(java.lang.String value, int yield) {}
