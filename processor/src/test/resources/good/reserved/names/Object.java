package names;

import dev.colonnade.*;

@Component record Object(java.lang.Object columns, int typed, int arrays, int clock) {}
