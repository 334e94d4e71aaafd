package bad;

import dev.colonnade.*;

class Cases {
  @Component record Position(float x) {}
  @Bundle record Placed(Position position) {}
  @Bundle record Line(
      Placed start,
      Position end) {} // error: Line.end brings bad.Cases.Position, and so does the field start
}
