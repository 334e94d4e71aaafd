package dev.colonnade.processor;

import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;

/** The programs under src/test/resources, and programs given as text. */
final class Fixtures {
  static final Path ROOT = Path.of("src", "test", "resources");

  private Fixtures() {}

  static List<Path> children(String folder) throws IOException {
    try (Stream<Path> children = Files.list(ROOT.resolve(folder))) {
      return children.sorted().toList();
    }
  }

  static List<Path> files(Path folder, String suffix) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
    }
  }

  static List<JavaFileObject> sources(Path folder) throws IOException {
    List<JavaFileObject> sources = new ArrayList<>();
    for (Path file : files(folder, ".java")) {
      String name = file.getParent().getFileName() + "." + stem(file);
      sources.add(JavaFileObjects.forSourceString(name, Files.readString(file)));
    }
    return sources;
  }

  static List<JavaFileObject> sources(String folder) throws IOException {
    return sources(ROOT.resolve(folder));
  }

  static String stem(Path file) {
    return file.getFileName().toString().replace(".java", "");
  }

  /** A runnable class {@code Main} in the default package, whose members start on line 2. */
  static List<JavaFileObject> main(String members) {
    return List.of(
        JavaFileObjects.forSourceLines(
            "Main", "import dev.colonnade.*; public class Main {", members, "}"));
  }

  /**
   * A line for each number below a count, with {@code #} for the number and {@code ^} for the next.
   */
  static String repeat(int count, String template, String separator) {
    return IntStream.range(0, count)
        .mapToObj(
            i -> template.replace("#", Integer.toString(i)).replace("^", Integer.toString(i + 1)))
        .collect(Collectors.joining(separator));
  }
}
