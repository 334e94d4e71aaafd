package dev.colonnade.internal.util;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;

/**
 * The file that a user's path leads to, once it is known that a save may take its place.
 *
 * @param path where it is or will be, which is no link
 * @param directory the directory that holds it
 * @param access its owner, group and permissions, if it exists and has any
 */
record SaveTarget(Path path, Path directory, @Nullable PosixFileAttributes access) {
  // As many as Linux follows.
  private static final int MOST_LINKS = 40;

  static SaveTarget of(Path file) throws IOException {
    Path path = followLinks(file);
    Path directory = path.getParent();
    if (directory == null || Files.isDirectory(path)) {
      throw new FileSystemException(
          file.toString(), null, "it is a directory. Give the path of a file to save to.");
    }
    if (!Files.isDirectory(directory)) {
      throw new NoSuchFileException(
          file.toString(),
          null,
          "its directory does not exist or is out of reach. Create " + directory + " first.");
    }
    return new SaveTarget(path, directory, exists(file) ? requireWritable(file) : null);
  }

  /** Creates the file that will take its place, which is private until {@link #passAccessTo}. */
  void create(Path successor) throws IOException {
    if (access == null) {
      Files.createFile(successor);
    } else {
      Files.createFile(
          successor, PosixFilePermissions.asFileAttribute(EnumSet.of(OWNER_READ, OWNER_WRITE)));
    }
  }

  void passAccessTo(Path successor) throws IOException {
    PosixFileAttributes wanted = access;
    if (wanted == null) {
      return;
    }
    PosixFileAttributeView view =
        Files.getFileAttributeView(successor, PosixFileAttributeView.class, NOFOLLOW_LINKS);
    ifAllowed(() -> view.setGroup(wanted.group()));
    // Some file systems, such as FAT, give all files the same permissions and refuse to set them.
    if (!wanted.permissions().equals(view.readAttributes().permissions())) {
      view.setPermissions(wanted.permissions());
    }
    ifAllowed(() -> view.setOwner(wanted.owner()));
  }

  /** Unlike {@code toRealPath}, this also follows a link to a file that is not there yet. */
  private static Path followLinks(Path file) throws IOException {
    Path path = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(path); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(
            file.toString(), null, "its links form a loop, or are too many. Link it to a file.");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  /** Unlike {@code Files.exists}, this throws if the system cannot tell. */
  private static boolean exists(Path file) throws IOException {
    try {
      Files.readAttributes(file, BasicFileAttributes.class);
      return true;
    } catch (NoSuchFileException absent) {
      return false;
    }
  }

  /** A rename asks only the directory, so it would replace what the user could never write to. */
  private static @Nullable PosixFileAttributes requireWritable(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new FileSystemException(
          file.toString(),
          null,
          "it is not a regular file. To save into a pipe or a device, pass an OutputStream.");
    }
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    PosixFileAttributes access = view == null ? null : view.readAttributes();
    // Root can write to anything, even to what was made read-only to keep it.
    boolean readOnly =
        access != null
            && Collections.disjoint(
                access.permissions(), EnumSet.of(OWNER_WRITE, GROUP_WRITE, OTHERS_WRITE));
    if (readOnly || !Files.isWritable(file)) {
      throw new AccessDeniedException(
          file.toString(), null, "it is read-only. Make it writable, or save to another file.");
    }
    return access;
  }

  private static void ifAllowed(FileCalls.Action change) {
    try {
      change.run();
    } catch (IOException refused) {
      // Only root may give a file away, and only a member may give it to a group.
    }
  }
}
