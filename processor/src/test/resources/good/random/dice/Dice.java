package dice;

import dev.colonnade.*;

public final class Dice {
  /** Its variable would have the generator's name. */
  @Component public record Random(long rolled) {}
  @Schema({KeyedRandom.class, RandomCursor.class, Random.class}) public interface Table {}

  private Dice() {}

  @ForEach
  static void roll(
      KeyedRandom own, dev.colonnade.KeyedRandom numbers, RandomCursor cursor, RandomRef random) {
    int sides = own.sides() + cursor.sides();
    random.rolled(numbers.nextInt(sides, sides + 1));
  }

  @ForEach(parallel = true)
  static void again(Random random, dev.colonnade.KeyedRandom numbers, KeyedRandomRef own) {
    own.sides((int) random.rolled() + numbers.nextInt(1));
  }
}
