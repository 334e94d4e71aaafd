package dev.colonnade.tests.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.Relation;
import dev.colonnade.Schema;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The format lets a save list a type that no entity has, although our writer never does. */
class UnusedTypesTest {
  @Relation
  record Admires(@Default("3") int degree) {}

  @Schema(Admires.class)
  interface Salon {}

  @Test
  void aRelationWithoutEdgesLoadsThoughItHasGainedAFieldWithADefault() throws IOException {
    SaveBytes types = new SaveBytes().ints(1).name("Admires").bytes(3).ints(0);
    Entity guest = SaveBytes.handle(0, 1);
    byte[] save = types.timeZero().ints(1, 1).handles(guest).ints(0, 0, 0).toSave();
    SalonWorld world = SalonWorld.create();

    world.load(new ByteArrayInputStream(save));

    assertThat(world.admiresTargets(guest)).isEmpty();
    assertThat(world.entityCount()).isOne();
  }
}
