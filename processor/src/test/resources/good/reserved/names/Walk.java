package names;

import dev.colonnade.*;

@Component record Walk(int Cursors, int Spi, int sink, int failure) {}
