package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each folder of good/ is a program whose {@code Main} checks its own results. */
class ValidProgramsTest {
  static List<Path> programs() throws IOException {
    return Fixtures.children("good");
  }

  @ParameterizedTest
  @MethodSource("programs")
  void compilesWithoutWarningsAndRuns(Path program, @TempDir Path classes) throws Exception {
    Javac.runMain(Javac.install(Javac.compiler().compile(Fixtures.sources(program)), classes));
  }

  @ParameterizedTest
  @MethodSource("programs")
  void compilesWithEclipsesCompilerAndRuns(Path program, @TempDir Path classes) throws Exception {
    assertThat(Ecj.compile(Fixtures.files(program, ".java"), classes)).isEmpty();

    Javac.runMain(classes);
  }
}
