package dev.colonnade.internal.persist;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import java.util.UUID;

/** Replaces a file in one step, so that a failure or a crash leaves the old one whole. */
final class AtomicFile {
  /** Writes the new file's bytes. */
  interface Contents {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  static void replace(Path file, Contents contents) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a directory. Give the path of a file to save to.");
    }
    boolean exists = Files.exists(file);
    // A symbolic link stays one, and the file that it leads to is replaced.
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    Path directory = target.getParent();
    if (directory != null && !Files.isDirectory(directory)) {
      throw new NoSuchFileException(
          file.toString(), null, "its directory does not exist. Create " + directory + " first.");
    }
    Path temporary = target.resolveSibling(".colonnade-" + UUID.randomUUID() + ".tmp");
    FileChannel channel =
        FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    try {
      try (channel) {
        if (exists) {
          copyPermissions(target, temporary);
        }
        contents.writeTo(Channels.newOutputStream(channel));
        // Otherwise a power cut could keep the rename and lose the bytes.
        channel.force(true);
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (Throwable failure) {
      try {
        Files.deleteIfExists(temporary);
      } catch (IOException undeleted) {
        failure.addSuppressed(undeleted);
      }
      throw failure;
    }
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
    if (view != null) {
      Set<PosixFilePermission> wanted = view.readAttributes().permissions();
      // Some file systems, such as FAT, give all files the same permissions and refuse to set them.
      if (!wanted.equals(Files.getPosixFilePermissions(to))) {
        Files.setPosixFilePermissions(to, wanted);
      }
    }
  }
}
