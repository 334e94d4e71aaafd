package names;

import dev.colonnade.*;

@Component record Link(@ByReference Link next) {}
