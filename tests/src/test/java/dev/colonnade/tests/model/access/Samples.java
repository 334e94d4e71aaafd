package dev.colonnade.tests.model.access;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.schema.Components.Account;
import dev.colonnade.tests.model.schema.Components.Climate;
import dev.colonnade.tests.model.schema.Components.Grain;
import dev.colonnade.tests.model.schema.Components.Label;
import dev.colonnade.tests.model.schema.Components.Mood;
import dev.colonnade.tests.model.schema.Components.Position;
import dev.colonnade.tests.model.schema.Components.Spot;
import java.util.List;

/** The values that numbers stand for, chosen so that comparing them carelessly goes wrong. */
public final class Samples {
  /** Equal, but not the same. */
  private static final List<Object> TOKENS = List.of(List.of("token"), List.of("token"));

  /** Strings with one hash code. */
  private static final List<String> COLLIDING = List.of("AaAa", "AaBB", "BBAa", "BBBB");

  private Samples() {}

  /**
   * A value that is easily taken for this one, or wrongly told from it: with the other zero,
   * another NaN, an equal string or an equal object.
   */
  public static Record twin(Record value) {
    if (value instanceof Position it) {
      return new Position(it.x(), otherSign(it.y()));
    }
    if (value instanceof Climate it) {
      return new Climate(otherSign(it.warmth()), copy(it.sky()));
    }
    if (value instanceof Label it) {
      return new Label(copy(it.text()));
    }
    if (value instanceof Account it) {
      return it.token() == null
          ? with(it, it.owner(), -it.credit(), null)
          : with(it, it.owner(), it.credit(), TOKENS.get(it.token() == TOKENS.get(0) ? 1 : 0));
    }
    return value;
  }

  /** An account with some of its fields replaced. */
  public static Account with(Account it, Entity owner, double credit, Object token) {
    return new Account(it.id(), it.name(), it.open(), it.mood(), owner, it.spot(), credit, token);
  }

  static float real(int n) {
    return switch (n % 5) {
      case 1 -> Float.NaN;
      case 2 -> 0;
      default -> -0.5f * n;
    };
  }

  static Mood mood(int n) {
    return List.of(Mood.values()).get(n % 3);
  }

  static Grain grain(int n) {
    return new Grain(
        n % 2 == 1, (byte) -n, (short) (n * 300), (char) ('a' + n), (long) n << 33, n / 3.0);
  }

  /** Its keys range from one that few entities share to one that half of them do. */
  static Account account(int n, Entity owner) {
    return new Account(
        n % 2 == 0 ? (long) n << 32 : -n,
        n % 7 == 6 ? null : COLLIDING.get(n % 4) + n / 4 % 20,
        n % 4 < 2,
        mood(n / 3),
        owner,
        new Spot((short) (n % 5 - 2), (char) -(n % 2), n % 11 == 0 ? null : COLLIDING.get(n % 3)),
        real(n),
        n % 2 == 0 ? null : TOKENS.get(n / 2 % 2));
  }

  private static float otherSign(float real) {
    return Float.intBitsToFloat(Float.floatToRawIntBits(real) ^ Integer.MIN_VALUE);
  }

  private static String copy(String text) {
    return text == null ? null : String.valueOf(text.toCharArray());
  }
}
