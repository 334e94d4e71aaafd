package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.colonnade.processor.Fixtures.repeat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Large programs compile, and those that a class file cannot hold get Colonnade's own error. */
class LimitsTest {
  @Test
  void theWidestRecordAndBundleCompile() {
    String program =
        """
        enum Mood { CALM }
        record Four<T>(T a, T b, T c, T d) {}
        record Cell(@Default("CALM") @FormerName("m") @Transient Mood mood, Entity owner) {}
        @Component record Widest(Four<Four<Four<Four<Cell>>>> cells) {}
        @Bundle record Kit(Widest widest) {}
        @Schema(Kit.class) interface Game {}
        """;

    assertThat(Javac.compiler().compile(Fixtures.main(program))).succeededWithoutWarnings();
  }

  @Test
  void aSchemaTooLargeForAClassFileIsRefused() {
    assertTooLarge(
        "@Schema({"
            + repeat(1700, "B#.class", ",")
            + "}) interface Game {}\n"
            + repeat(1700, "@Bundle record B#() {}", "\n"),
        "Main.Game holds 0 records and 1700 bundles");
  }

  @Test
  void tooManySystemsInOneClassAreRefused() {
    assertTooLarge(
        "static class Many {" + repeat(2100, "@Run static void s#() {}", " ") + "}",
        "Main.Many has 2100 systems");
  }

  @Test
  void aQueryWithTooManyTermsIsRefused() {
    assertTooLarge(
        "@Query interface Greedy {"
            + repeat(1001, "C c#();", " ")
            + "}\n@Component record C(int x) {}",
        "Main.Greedy names more than 1000 components");
  }

  @Test
  void bundlesNestedThousandsDeepAreRefusedWithoutOverflowingTheStack() {
    assertTooLarge(
        repeat(2000, "@Bundle record B#(B^ next) {}", " ") + "@Bundle record B2000() {}",
        "nest more than 16 deep");
  }

  @Test
  void schemasIncludedTooDeepAreRefused() {
    assertTooLarge(
        repeat(66, "@Schema(S^.class) interface S# {}", " ") + "@Schema({}) interface S66 {}",
        "more than 64 deep");
  }

  private static void assertTooLarge(String members, String message) {
    List<JavaFileObject> main = Fixtures.main(members);

    Compilation compilation = Javac.compiler().compile(main);

    assertThat(compilation).hadErrorContaining(message).inFile(main.get(0)).onLine(2);
    assertThat(compilation.errors())
        .allMatch(error -> error.getMessage(Locale.ROOT).startsWith("[colonnade:too-large] "));
  }
}
