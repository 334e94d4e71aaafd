package names;

import dev.colonnade.*;

@Bundle record Slot(Static sink, Switch bundle, Override into) {}
