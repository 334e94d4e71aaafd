package dev.colonnade.tests.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Component;
import dev.colonnade.Schema;
import org.junit.jupiter.api.Test;

/** A difference shows each value as its field's type prints, not as its bits. */
class DiffTextTest {
  @Component
  record Sign(boolean lit, char letter, double height, String text) {}

  @Schema(Sign.class)
  interface Street {}

  @Test
  void bothValuesAreShownWhateverTheirType() {
    assertThat(against(new Sign(true, 'a', 1, "in")))
        .endsWith("false in this world, true in the other");
    assertThat(against(new Sign(false, 'b', 1, "in")))
        .endsWith("'a' in this world, 'b' in the other");
    assertThat(against(new Sign(false, 'a', 2.5, "in")))
        .endsWith("1.0 in this world, 2.5 in the other");
    assertThat(against(new Sign(false, 'a', 1, "out")))
        .endsWith("in in this world, out in the other");
  }

  private static String against(Sign other) {
    StreetWorld here = StreetWorld.create();
    StreetWorld there = StreetWorld.create();
    here.add(here.spawn(), new Sign(false, 'a', 1, "in"));
    there.add(there.spawn(), other);
    return here.diff(there).orElseThrow().toString();
  }
}
