package dev.colonnade.tests.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.LoadOptions;
import dev.colonnade.Schema;
import dev.colonnade.World;
import dev.colonnade.WorldEvent;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Events take type ids among the components, which must show in no save. */
class EventsInSchemasTest {
  @WorldEvent
  record Alarm(Object withNoCodec) {}

  @WorldEvent
  record Murmur() {}

  @WorldEvent(name = "Boss")
  record BossArrives(int level) {}

  @Schema({Realm.class, Alarm.class, Murmur.class})
  interface Noisy {}

  @Schema(BossArrives.class)
  interface Bossless {}

  private final NoisyWorld noisy = NoisyWorld.create();

  @Test
  void aSaveFromBeforeTheEventsLoadsAndIsSavedAgainWithTheSameBytesAndChecksum()
      throws IOException {
    RealmWorld quiet = RealmWorld.create();
    for (World world : List.of(quiet, noisy)) {
      try (InputStream in = getClass().getResourceAsStream("version-1.save")) {
        world.load(in);
      }
    }
    noisy.onEmitAlarm(alarm -> {});
    noisy.emitAlarm(new Object());
    noisy.commands().emitMurmur();

    assertThat(noisy.entityCount()).isPositive();
    assertThat(bytesOf(noisy)).isEqualTo(bytesOf(quiet));
    assertThat(noisy.checksum()).isEqualTo(quiet.checksum());
  }

  @Test
  void worldsThatDifferOnlyInWhatTheyEmittedHaveNoDifference() {
    noisy.emitAlarm(new Object());

    assertThat(noisy.diff(NoisyWorld.create())).isEmpty();
  }

  @Test
  void aSavedComponentThatIsNowAnEventIsRefusedUnlessItIsDropped() throws IOException {
    RealmWorld old = RealmWorld.create();
    old.addBoss(old.spawn());
    byte[] save = bytesOf(old);
    BosslessWorld world = BosslessWorld.create();

    assertThatThrownBy(
            () ->
                world.load(new ByteArrayInputStream(save), LoadOptions.strict().dropping("Rules")))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("Boss");

    world.load(new ByteArrayInputStream(save), LoadOptions.strict().dropping("Rules", "Boss"));
    assertThat(world.entityCount()).isOne();
  }

  private static byte[] bytesOf(World world) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.save(out);
    return out.toByteArray();
  }
}
