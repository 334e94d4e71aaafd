package dev.colonnade.processor;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;

/** Compiles programs with Eclipse's compiler, which needs real files. */
final class Ecj {
  private Ecj() {}

  /** Writes classes and generated sources to a folder, and returns the errors. */
  static List<String> compile(List<Path> sources, Path output, Path... libraries)
      throws IOException {
    return compile(List.of(new ColonnadeProcessor()), sources, output, libraries);
  }

  /** Compiles with the given processors. */
  static List<String> compile(
      List<Processor> processors, List<Path> sources, Path output, Path... libraries)
      throws IOException {
    JavaCompiler compiler = new EclipseCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
      files.setLocation(StandardLocation.CLASS_PATH, Javac.classPath(libraries));
      files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(output.toFile()));
      files.setLocation(StandardLocation.SOURCE_OUTPUT, List.of(output.toFile()));
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              new StringWriter(),
              files,
              diagnostics,
              List.of("-source", "17", "-target", "17", "-encoding", "UTF-8"),
              null,
              files.getJavaFileObjectsFromFiles(
                  sources.stream().map(path -> path.toAbsolutePath().toFile()).toList()));
      task.setProcessors(processors);
      task.call();
    }
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .map(diagnostic -> diagnostic.getMessage(Locale.ROOT))
        .toList();
  }
}
