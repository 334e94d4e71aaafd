package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the output looks like. Run with {@code -Dgolden.rewrite} to accept a change to it. */
class GoldenFilesTest {
  private static final Path EXPECTED = Fixtures.ROOT.resolve("expected");

  @Test
  void aSmallProgramGetsTheExpectedFiles() throws IOException {
    Map<String, String> generated =
        Javac.generated(Javac.compiler().compile(Fixtures.sources("golden")));
    if (Boolean.getBoolean("golden.rewrite")) {
      for (Path old : Fixtures.files(Files.createDirectories(EXPECTED), ".java")) {
        Files.delete(old);
      }
      for (Map.Entry<String, String> file : generated.entrySet()) {
        Files.writeString(EXPECTED.resolve(file.getKey()), file.getValue());
      }
    }

    assertThat(generated).isEqualTo(texts(EXPECTED));
  }

  @Test
  void theOutputIsTheSameInTurkishAndFromEclipsesCompiler(@TempDir Path output) throws IOException {
    Path program = Fixtures.ROOT.resolve("good/everything");
    Locale original = Locale.getDefault();
    Map<String, String> fromJavac;
    Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
    try {
      fromJavac = Javac.generated(Javac.compiler().compile(Fixtures.sources(program)));
    } finally {
      Locale.setDefault(original);
    }

    assertThat(Ecj.compile(Fixtures.files(program, ".java"), output)).isEmpty();

    assertThat(texts(output)).isEqualTo(fromJavac);
  }

  @Test
  void everyPublicGeneratedMemberHasWellFormedJavadoc() throws IOException {
    Compilation compilation =
        Javac.compiler()
            .withOptions("-Xdoclint:all/protected", "-Xmaxwarns", "10000")
            .compile(Fixtures.sources("good/everything"));

    assertThat(compilation).succeeded();
    assertThat(compilation.warnings())
        .isNotEmpty()
        .noneMatch(warning -> warning.getSource().getName().contains("SOURCE_OUTPUT"));
  }

  private static Map<String, String> texts(Path folder) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path file : Fixtures.files(folder, ".java")) {
      texts.put(file.getFileName().toString(), Files.readString(file).replace("\r\n", "\n"));
    }
    return texts;
  }
}
