package dev.colonnade.internal.util;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.UUID;

/** Replaces a file in one step, so that a failure or a crash leaves the old one whole. */
public final class AtomicFile {
  /** Writes the new file's bytes. */
  public interface Contents {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  public static void replace(Path file, Contents contents) throws IOException {
    FileCalls calls =
        new FileCalls(file, "A save needs a directory that is writable and has room for it.");
    SaveTarget target = calls.get(() -> SaveTarget.of(file));
    // Not made from the file's name, which may already be as long as a name can be.
    Path temporary = target.directory().resolve(".colonnade-" + UUID.randomUUID() + ".tmp");
    calls.run(() -> target.create(temporary));
    try {
      try (OutputStream out = calls.write(temporary)) {
        contents.writeTo(out);
      }
      calls.run(() -> commit(temporary, target));
    } catch (Throwable failure) {
      try {
        Files.deleteIfExists(temporary);
      } catch (IOException undeleted) {
        failure.addSuppressed(undeleted);
      }
      throw failure;
    }
  }

  private static void commit(Path temporary, SaveTarget target) throws IOException {
    // Otherwise a power cut could keep the rename and lose the bytes.
    sync(temporary, WRITE);
    target.passAccessTo(temporary);
    // A zip file system replaces nothing unless it is told to.
    Files.move(temporary, target.path(), ATOMIC_MOVE, REPLACE_EXISTING);
    try {
      // Otherwise it could undo the rename.
      sync(target.directory(), READ);
    } catch (IOException unsupported) {
      // Windows cannot open a directory, and the save is in place anyway.
    }
  }

  private static void sync(Path path, OpenOption access) throws IOException {
    // This is the one kind of channel that no interrupt closes. It syncs on the calling thread.
    try (AsynchronousFileChannel channel = AsynchronousFileChannel.open(path, access)) {
      channel.force(true);
    } catch (UnsupportedOperationException noDisk) {
      // A zip file system, for one, writes its archive only when it is closed.
    }
  }
}
