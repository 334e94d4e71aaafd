package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.LoadOptions;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;

/** Loads and merges seeded mutations of a save's body. It runs in a JVM of its own. */
final class Mutations {
  private static final int[] EXTREMES = {
    0, 1, 2, -1, -2, 1 << 16, 1 << 24, 1 << 29, Integer.MAX_VALUE, Integer.MIN_VALUE
  };

  private Mutations() {}

  public static void main(String[] arguments) throws IOException {
    int seeds = Integer.parseInt(arguments[0]);
    byte[] body = SaveBytes.unwrap(save(Realms.play(Realms.small(), 1, 30)));
    int loaded = 0;
    for (int seed = 0; seed < seeds; seed++) {
      try {
        loaded += isAccepted(SaveBytes.wrap(mutate(body, new Random(seed))), seed) ? 1 : 0;
      } catch (Throwable failure) {
        throw new AssertionError("Seed " + seed, failure);
      }
    }
    assertThat(loaded).as("both outcomes are common").isBetween(seeds / 20, seeds - seeds / 20);
  }

  private static byte[] mutate(byte[] original, Random random) {
    byte[] body = original.clone();
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      ByteBuffer bytes = ByteBuffer.wrap(body).order(ByteOrder.LITTLE_ENDIAN);
      int at = random.nextInt(body.length - 8);
      switch (random.nextInt(5)) {
        case 0 -> body[at] = (byte) random.nextInt();
        case 1 -> body[at] += (byte) (random.nextBoolean() ? 1 : -1);
        case 2 -> bytes.putInt(at, EXTREMES[random.nextInt(EXTREMES.length)]);
        case 3 -> bytes.putLong(at, bytes.getLong(random.nextInt(body.length - 8)));
        default -> {
          int cut = 1 + random.nextInt(8);
          System.arraycopy(body, at + cut, body, at, body.length - at - cut);
          body = Arrays.copyOf(body, body.length - cut);
        }
      }
    }
    return body;
  }

  private static boolean isAccepted(byte[] save, int seed) throws IOException {
    LoadOptions options = seed % 4 == 0 ? LoadOptions.strict() : LoadOptions.strict().droppingAll();
    return Reading.REALM.accepts(save, options, seed % 3 == 0);
  }
}
