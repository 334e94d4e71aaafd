package dev.colonnade.tests.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.misuse.Overflow;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A slot that has used its last version is never issued again. */
class RetiredSlotsTest {
  private static final Entity LAST = SaveBytes.handle(0, Integer.MAX_VALUE);

  private final GameWorld world = GameWorld.create();

  @BeforeEach
  void useUpASlot() throws IOException {
    byte[] save =
        new SaveBytes().ints(0).timeZero().ints(1, 1).handles(LAST).ints(0, 0, 0).toSave();
    world.load(new ByteArrayInputStream(save));
    world.destroy(LAST);
    world.trim();
  }

  @Test
  void notByTheNextSpawn() {
    assertThat(world.spawn()).isEqualTo(SaveBytes.handle(1, 1));
  }

  @Test
  void notOnceADamagedWorldIsMended() throws Exception {
    Overflow.damage(world, () -> world.addHealth(world.spawn(), 1));
    world.clear();

    EntityList issued = new EntityList();
    world.spawnMany(1_000, Unit.of(1), issued);

    assertThat(issued).noneMatch(entity -> entity.index() == LAST.index());
  }
}
