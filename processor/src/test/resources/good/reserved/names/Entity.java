package names;

import dev.colonnade.*;

@Component record Entity(int entity) {}
