package dev.colonnade.tests.manual.pages;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds a checkout's files, leaving out hidden folders and build output. */
final class Repository {
  private Repository() {}

  static List<Path> files(Path folder, String extension) throws IOException {
    List<Path> found = new ArrayList<>();
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        String name = entry.getFileName().toString();
        if (!Files.isDirectory(entry)) {
          if (name.endsWith(extension)) {
            found.add(entry);
          }
        } else if (!name.startsWith(".") && !name.equals("target")) {
          found.addAll(files(entry, extension));
        }
      }
    }
    return found;
  }
}
