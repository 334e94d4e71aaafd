package dev.colonnade.consumers.harness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Looks inside archives. */
public final class Jars {
  private Jars() {}

  /** Each file's bytes as text, one character a byte, by name. */
  public static Map<String, String> contents(Path jar) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (!entry.isDirectory()) {
          contents.put(
              entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), ISO_8859_1));
        }
      }
    }
    return contents;
  }
}
