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
  // Shared, since making one reads the whole JDK.
  private static final StandardJavaFileManager FILES =
      new EclipseCompiler().getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);

  private Ecj() {}

  /** Writes classes and generated sources to a folder, and returns the errors. */
  static List<String> compile(List<Path> sources, Path output, Path... libraries)
      throws IOException {
    return compile(List.of(new ColonnadeProcessor()), sources, output, libraries);
  }

  /** Compiles with the given processors. */
  static synchronized List<String> compile(
      List<Processor> processors, List<Path> sources, Path output, Path... libraries)
      throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    FILES.setLocation(StandardLocation.CLASS_PATH, Javac.classPath(libraries));
    FILES.setLocation(StandardLocation.CLASS_OUTPUT, List.of(output.toFile()));
    FILES.setLocation(StandardLocation.SOURCE_OUTPUT, List.of(output.toFile()));
    JavaCompiler.CompilationTask task =
        new EclipseCompiler()
            .getTask(
                new StringWriter(),
                FILES,
                diagnostics,
                List.of("-source", "17", "-target", "17", "-encoding", "UTF-8"),
                null,
                FILES.getJavaFileObjectsFromFiles(
                    sources.stream().map(path -> path.toAbsolutePath().toFile()).toList()));
    task.setProcessors(processors);
    task.call();
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .map(diagnostic -> diagnostic.getMessage(Locale.ROOT))
        .toList();
  }
}
