package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.in;
import static dev.colonnade.tests.saves.Realms.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamsTest {
  private final RealmWorld world = RealmWorld.create();

  @Test
  void aStreamThatGivesOneByteAtATimeLoadsAndStaysOpen() throws IOException {
    byte[] save = save(Realms.play(RealmWorld.create(), 1, 5000));

    world.load(
        new FilterInputStream(in(save)) {
          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            return super.read(into, offset, Math.min(length, 1));
          }

          @Override
          public void close() {
            throw new AssertionError("The caller's stream was closed.");
          }
        });

    assertThat(save(world)).isEqualTo(save);
  }

  @Test
  void aSaveIsFlushedAndItsStreamStaysOpen() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    world.save(
        new BufferedOutputStream(bytes) {
          @Override
          public void close() {
            throw new AssertionError("The caller's stream was closed.");
          }
        });

    assertThat(bytes.toByteArray()).isEqualTo(save(world));
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 1})
  void nothingIsReadPastASaveThatEndsAroundTheEndOfABlock(int excess) throws IOException {
    world.setRules(0, "", Entity.NONE);
    int padding = SaveBytes.BLOCK + excess - SaveBytes.unwrap(save(world)).length;
    world.setRules(0, "x".repeat(padding), Entity.NONE);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.save(out);
    world.save(out);
    out.write(42);
    InputStream in = in(out.toByteArray());
    RealmWorld loaded = RealmWorld.create();

    loaded.load(in);
    loaded.merge(in);

    assertThat(in.readAllBytes()).containsExactly(42);
    assertThat(loaded.getRules()).isEqualTo(world.getRules());
    assertThat(SaveBytes.wrap(SaveBytes.unwrap(save(world)))).isEqualTo(save(world));
  }

  @Test
  void aStreamThatFailsLeavesTheWorldAndItsCursorsAsTheyWere() throws IOException {
    IOException failure = new IOException("The disk is gone.");
    Entity entity = world.spawn();
    world.addSpot(entity, 1, 2);
    SpotRef spot = world.spotRef(entity);
    InputStream failing =
        new FilterInputStream(in(save(Realms.small()))) {
          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            if (available() < 100) {
              throw failure;
            }
            return super.read(into, offset, length);
          }
        };

    assertThatThrownBy(() -> world.load(failing)).isSameAs(failure);

    assertThat(spot.x()).isEqualTo(1);
  }
}
