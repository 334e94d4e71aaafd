package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InterruptedSavesTest {
  private final RealmWorld world = Realms.small();
  @TempDir Path folder;

  @AfterEach
  void clearTheFlag() {
    Thread.interrupted();
  }

  @Test
  void anInterruptedThreadSavesLoadsAndMergesAndStaysInterrupted() throws IOException {
    Path file = folder.resolve("quick.save");

    Thread.currentThread().interrupt();
    world.save(file);

    assertThat(Thread.interrupted()).isTrue();
    assertThatAnInterruptedThreadReads(file);
  }

  @Test
  void anInterruptedThreadLoadsAndMergesFromAZipFile() throws IOException {
    Path archive = folder.resolve("saves.zip");
    try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("create", true))) {
      world.save(zip.getPath("quick.save"));
    }

    try (FileSystem zip = FileSystems.newFileSystem(archive)) {
      assertThatAnInterruptedThreadReads(zip.getPath("quick.save"));
    }
  }

  @Test
  void anInterruptInTheMiddleOfASaveIsKeptForAfterwards() throws IOException {
    Path file = folder.resolve("quick.save");

    Witness.running(() -> Thread.currentThread().interrupt()).save(file);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(file).hasBinaryContent(save(Witness.running(() -> {})));
  }

  @Test
  void aRefusedSaveKeepsTheFlagToo() {
    Thread.currentThread().interrupt();

    assertThatIOException().isThrownBy(() -> world.save(folder));

    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void interruptsFromAnotherThreadFailNoSaveAndNoLoad() throws Exception {
    Path file = folder.resolve("quick.save");
    RealmWorld loaded = RealmWorld.create();
    FutureTask<Void> saves =
        new FutureTask<>(
            () -> {
              for (int i = 0; i < 30; i++) {
                world.save(file);
                loaded.load(file);
              }
              return null;
            });
    Thread saver = new Thread(saves);

    saver.start();
    while (!saves.isDone()) {
      saver.interrupt();
      Thread.onSpinWait();
    }

    saves.get();
    assertThat(loaded.diff(world)).isEmpty();
    assertThat(folder.toFile().list()).containsExactly("quick.save");
  }

  private void assertThatAnInterruptedThreadReads(Path file) throws IOException {
    RealmWorld loaded = RealmWorld.create();

    Thread.currentThread().interrupt();
    loaded.load(file);
    assertThat(loaded.diff(world)).isEmpty();
    assertThat(loaded.merge(file)).hasSize(world.entityCount());

    assertThat(Thread.interrupted()).isTrue();
  }
}
