package bad;

import dev.colonnade.*;

class Cases {
  record Cell(int x, int y) {}
  record Spot(int floor, double x) {}
  record Pinned(@ByReference Cell cell) {}
  @Component record Keys(
      @IndexKey float weight, // error: Keys.weight is an @IndexKey of type float, whose values are seldom exactly equal. Round it
      @IndexKey Spot at, // error: Keys.at is an @IndexKey whose part atX is of type double
      @IndexKey java.util.UUID id, // error: of type java.util.UUID, which is stored by reference and could change unseen. Use an integral primitive
      @IndexKey Long boxed, // error: of type java.lang.Long, which is stored by reference
      @IndexKey int[] digits, // error: of type int[], which is stored by reference
      @IndexKey @ByReference Cell cell, // error: Remove @ByReference, so that its fields make up the key.
      @IndexKey Pinned pin, // error: Keys.pin is an @IndexKey whose part pinCell is of type bad.Cases.Cell
      @IndexKey Cell home) {}
}
