package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModulesTest {
  @Test
  void aSchemaCannotHoldWhatAnotherModuleDoesNotExport(@TempDir Path output) throws Exception {
    assertThat(compile(Fixtures.ROOT.resolve("modules"), output))
        .singleElement()
        .asString()
        .startsWith("[colonnade:inaccessible] app.Game needs lib.hidden.Mass")
        .endsWith("Export its package.");
  }

  @Test
  void aSchemaLeavesOutAnAnnotationFromAModuleThatItDoesNotRead(@TempDir Path output)
      throws Exception {
    assertThat(compile(Fixtures.ROOT.resolve("annotated-modules"), output)).isEmpty();

    assertThat(output.resolve("lib/lib/LabelView.java"))
        .content()
        .contains("@Nullable String text()");
    assertThat(output.resolve("app/app/GameChanges.java"))
        .content()
        .contains("entity, String text)");
  }

  private static List<String> compile(Path modules, Path output) throws Exception {
    Path runtime =
        Path.of(
            dev.colonnade.World.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<String> options =
        List.of(
            "--module-source-path",
            modules.toString(),
            "--module-path",
            runtime.toString(),
            "-d",
            output.toString());
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

    try (StandardJavaFileManager files =
        javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null,
              files,
              diagnostics,
              options,
              null,
              files.getJavaFileObjectsFromPaths(Fixtures.files(modules, ".java")));
      task.setProcessors(List.of(new ColonnadeProcessor()));
      task.call();
    }

    return diagnostics.getDiagnostics().stream()
        .map(diagnostic -> diagnostic.getMessage(Locale.ROOT))
        .toList();
  }
}
