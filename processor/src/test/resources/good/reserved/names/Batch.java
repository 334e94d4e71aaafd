package names;

import dev.colonnade.*;

@Component record Batch(int size) {}
