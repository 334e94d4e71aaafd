package names;

import dev.colonnade.*;

interface General { StaticView at(); Switch ignored(); }
