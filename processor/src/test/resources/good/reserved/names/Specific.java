package names;

import dev.colonnade.*;

interface Specific { StaticRef at(); }
