package bad;

import dev.colonnade.*;

class Cases {
  @Component record Node(Node next) {} // error: Node.next holds bad.Cases.Node within itself
  record Ping(Pong pong) {}
  record Pong(Ping ping) {}
  @Component record Rally(Ping start) {} // error: Rally.start holds bad.Cases.Ping within itself
  @Bundle record Kit(Kit spare) {} // error: Kit.spare makes the bundle bad.Cases.Kit contain itself
  @Schema(Second.class) interface First {}
  @Schema(First.class) interface Second {} // error: Second makes the schema bad.Cases.First include itself
}
