package dev.colonnade.examples.server;

import dev.colonnade.Checkpoint;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * Keeps all zones, as of one tick, in one file. With a file each, a crash between two writes would
 * lose or double whoever had just crossed.
 */
final class SaveFile {
  private final Path file;
  private final List<Zone> zones;
  private final Executor disk;
  private CompletableFuture<Void> writing = CompletableFuture.allOf();

  SaveFile(Path file, List<Zone> zones, Executor disk) {
    this.file = file;
    this.zones = zones;
    this.disk = disk;
  }

  void loadIfPresent() throws IOException {
    if (!Files.notExists(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        for (Zone zone : zones) {
          zone.world.load(in);
        }
      }
    }
  }

  /** Stalls the caller only to copy the zones. Does nothing while the disk is still busy. */
  void saveInBackground() {
    if (writing.isDone()) {
      finish();
      List<Checkpoint> copies = zones.stream().map(zone -> zone.world.checkpoint()).toList();
      writing = CompletableFuture.runAsync(() -> write(copies), disk);
    }
  }

  /** Waits for the latest save, and throws if it failed. */
  void finish() {
    writing.join();
  }

  private void write(List<Checkpoint> copies) {
    try {
      Checkpoint.saveAll(file, copies);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not save " + file, e);
    }
  }
}
