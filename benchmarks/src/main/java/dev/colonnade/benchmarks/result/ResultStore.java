package dev.colonnade.benchmarks.result;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Keeps the latest run of each row on each JDK, one JSON file each, so that runs never mix. */
public record ResultStore(Path folder) {
  private static final Gson JSON = new Gson();

  public void put(RowResult result) throws IOException {
    Files.createDirectories(folder);
    Path file = folder.resolve(result.row() + ".jdk" + result.jdk() + ".json");
    Files.writeString(file, JSON.toJson(result) + "\n");
  }

  public List<RowResult> all() throws IOException {
    List<RowResult> results = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.jdk*.json")) {
        for (Path file : files) {
          results.add(read(file));
        }
      }
    }
    return results;
  }

  private static RowResult read(Path file) throws IOException {
    String problem = file + " is not a result of this suite. Delete it and run its row again.";
    try {
      RowResult result = JSON.fromJson(Files.readString(file), RowResult.class);
      if (result == null || result.row() == null || result.sides() == null) {
        throw new IOException(problem);
      }
      return result;
    } catch (JsonParseException e) {
      throw new IOException(problem, e);
    }
  }
}
