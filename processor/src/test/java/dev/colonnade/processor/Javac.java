package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import dev.colonnade.World;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.assertj.core.api.Assertions;
import org.jspecify.annotations.Nullable;

/** Compiles programs with the real processor under the strictest settings, and runs them. */
final class Javac {
  // No more than the programs use, since each compilation indexes every jar.
  private static final List<Path> DEPENDENCIES =
      List.of(jarOf(World.class), jarOf(Nullable.class), jarOf(Assertions.class));

  private Javac() {}

  static Compiler compiler(Path... libraries) {
    return Compiler.javac()
        .withProcessors(new ColonnadeProcessor())
        .withOptions("-Xlint:all", "-Werror", "-g", "-parameters")
        .withClasspath(classPath(libraries));
  }

  static List<File> classPath(Path... libraries) {
    return Stream.concat(DEPENDENCIES.stream(), Arrays.stream(libraries))
        .map(Path::toFile)
        .toList();
  }

  private static Path jarOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** Writes the classes of a compilation, which must have been clean, to a folder. */
  static Path install(Compilation compilation, Path folder) throws IOException {
    assertThat(compilation).succeededWithoutWarnings();
    for (JavaFileObject file : compilation.generatedFiles()) {
      if (file.getKind() == JavaFileObject.Kind.CLASS) {
        Path target = folder.resolve(file.toUri().getPath().replace("/CLASS_OUTPUT/", ""));
        Files.createDirectories(target.getParent());
        try (InputStream bytes = file.openInputStream()) {
          Files.write(target, bytes.readAllBytes());
        }
      }
    }
    return folder;
  }

  /** The text of each generated source, by file name. */
  static Map<String, String> generated(Compilation compilation) throws IOException {
    assertThat(compilation).succeededWithoutWarnings();
    Map<String, String> texts = new TreeMap<>();
    for (JavaFileObject file : compilation.generatedSourceFiles()) {
      texts.put(
          Path.of(file.getName()).getFileName().toString(), file.getCharContent(true).toString());
    }
    return texts;
  }

  /** Calls {@code run()} on a new {@code Main}, which makes the program's own assertions. */
  static void runMain(Path... folders) throws IOException, ReflectiveOperationException {
    URL[] urls = new URL[folders.length];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = folders[i].toUri().toURL();
    }
    try (URLClassLoader loader = new URLClassLoader(urls, Javac.class.getClassLoader())) {
      Class<?> main = loader.loadClass("Main");
      main.getMethod("run").invoke(main.getConstructor().newInstance());
    }
  }
}
