package names;

import dev.colonnade.*;

@Component record $Price$L(int $T, int $$) {}
