package names;

import dev.colonnade.*;

@Component record Static(int set, int row, int from, int entity) {}
