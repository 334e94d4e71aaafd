package names;

import dev.colonnade.*;

@Query
interface Row extends General, Specific, java.io.Serializable {
  int Spi = 1;

  String columns();
  BatchView source();
  Entity key();
  dev.colonnade.Entity from();
  @java.lang.Override default Switch ignored() { return null; }
  @java.lang.Override java.lang.String toString();

  final class Cursors {}
}
