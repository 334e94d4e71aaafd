package dev.colonnade.processor.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentifiersTest {
  @ParameterizedTest
  @CsvSource({"Health,health", "HP,hp", "AIState,aiState", "A,a", "C3PO,c3PO", "hp,hp", "$X,$X"})
  void decapitalizingLowersTheWholeFirstWord(String name, String expected) {
    assertThat(Identifiers.decapitalize(name)).isEqualTo(expected);
  }
}
