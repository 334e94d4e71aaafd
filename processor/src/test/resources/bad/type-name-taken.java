package bad;

import dev.colonnade.*;

class Cases {
  static class Left {
    @Component record Position(float x) {}
  }
  static class Right {
    @Component record Position(float x) {} // error: needs a generated type bad.PositionColumns, which clashes with the one generated for bad.Cases.Left.Position
  }
  @Schema({}) interface Game {} // error: needs a generated type bad.GameWorld, which clashes with the existing type
  @Component record Account(@IndexKey long id) {} // error: needs a generated type bad.AccountIndex, which clashes with the existing type
}

class GameWorld {
}

class AccountIndex {
}
