package names;

import dev.colonnade.*;

@Component record Switch(int set) {}
