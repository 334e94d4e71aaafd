import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.*;

/** Text in annotations arrives as the same value, whatever it would mean in source code. */
public final class Main implements Runnable {
  static final String AWKWARD = "\" + $L */ \\u000a %s \n\t\\é\ud800 a\u2028b\u2029\u0085\r\0007\177";

  enum Mood { CALM, ANGRY }

  @Singleton
  record Settings(
      @Default("true") boolean on,
      @Default("-128") byte small,
      @Default("+7") short medium,
      @Default("'") char letter,
      @Default("010") int whole,
      @Default("-9223372036854775808") long large,
      @Default("-Infinity") float floor,
      @Default("NaN") double unknown,
      @Default("-0") double zero,
      @Default("1e-3") float step,
      @Default("1e16") float huge,
      @Default("\u2028") char separator,
      @Default("ANGRY") Mood mood,
      @Default(AWKWARD) String text) {}

  @Schema(Settings.class) interface Game {}

  @Override
  public void run() {
    assertThat(GameWorld.create().getSettings())
        .isEqualTo(new Settings(true, (byte) -128, (short) 7, '\'', 10, Long.MIN_VALUE,
            Float.NEGATIVE_INFINITY, Double.NaN, -0.0, 0.001f, 1e16f, '\u2028', Mood.ANGRY, AWKWARD));
  }
}
