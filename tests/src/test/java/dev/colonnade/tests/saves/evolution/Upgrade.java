package dev.colonnade.tests.saves.evolution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.Entity;
import dev.colonnade.LoadOptions;
import dev.colonnade.World;
import dev.colonnade.tests.saves.evolution.after.PatchWorld;
import dev.colonnade.tests.saves.evolution.before.ReleaseWorld;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** A world of the first release with two entities, and one of the patch to load it into. */
abstract class Upgrade {
  final ReleaseWorld old = ReleaseWorld.create();
  final PatchWorld world = PatchWorld.create();
  final Entity first = old.spawn();
  final Entity second = old.spawn();
  final LoadOptions strict = LoadOptions.strict();

  static InputStream saveOf(World saved) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    saved.save(bytes);
    return new ByteArrayInputStream(bytes.toByteArray());
  }

  void load(LoadOptions options) throws IOException {
    world.load(saveOf(old), options);
  }

  /** {@return the message of the refusal, which must leave the world as it was} */
  String refusal(LoadOptions options) {
    world.spawn();
    long before = world.checksum();
    Throwable refusal = catchThrowable(() -> load(options));
    assertThat(refusal).isInstanceOf(IOException.class);
    assertThat(world.checksum()).isEqualTo(before);
    return refusal.getMessage();
  }
}
