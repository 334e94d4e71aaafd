package dev.colonnade.processor.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiteralsTest {
  @ParameterizedTest
  @CsvSource({"1e16, 1E+16f", "100, 100.0f", "0.1, 0.1f", "-0, -0.0f", "1.4e-45, 1E-45f"})
  void aFloatHasOneTextOnEveryJdk(float value, String text) {
    assertThat(Literals.of(value)).hasToString(text);
  }

  @ParameterizedTest
  @CsvSource({"2e23, 2E+23d", "1e23, 1E+23d", "-2.5, -2.5d", "4.9e-324, 5E-324d"})
  void aDoubleHasOneTextOnEveryJdk(double value, String text) {
    assertThat(Literals.of(value)).hasToString(text);
  }

  @Test
  void finiteNumbersReadBackExactly() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      Float single = Float.intBitsToFloat(random.nextInt() & ~(1 << 23));
      Double wide = Double.longBitsToDouble(random.nextLong() & ~(1L << 52));

      assertThat(Float.valueOf(Literals.of(single).toString())).isEqualTo(single);
      assertThat(Double.valueOf(Literals.of(wide).toString())).isEqualTo(wide);
    }
  }
}
