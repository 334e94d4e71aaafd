package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.colonnade.processor.Fixtures.repeat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Large programs compile, and those that a class file cannot hold get Colonnade's own error. */
class LimitsTest {
  @Test
  @Tag("exhaustive")
  void theWidestRecordAndBundleCompile() {
    String program =
        """
        enum Mood { CALM }
        record Four<T>(T a, T b, T c, T d) {}
        record Cell(@Default("CALM") @FormerName("m") @Transient Mood mood, Entity owner) {}
        @Component record Widest(Four<Four<Four<Four<Cell>>>> cells) {}
        @Component record Keyed(@IndexKey Four<Four<Four<Four<Cell>>>> cells) {}
        @WorldEvent record Loudest(Four<Four<Four<Four<Cell>>>> cells) {}
        @Bundle record Kit(Widest widest) {}
        @Schema({Kit.class, Keyed.class, Loudest.class}) interface Game {}
        """;

    assertThat(Javac.compiler().compile(Fixtures.main(program))).succeededWithoutWarnings();
  }

  /** Each count is the most that a schema may hold. A record adds as many constants as the last. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1142 | @Component(enableable = true) record R#() {}
          1066 | @Component(enableable = true) record R#(int f#) {}
          1066 | @Component(enableable = true) record R#(@IndexKey int f#) {}
          1066 | @Component(enableable = true, shared = true) record R#(int f#) {}
          914  | @Component(enableable = true) record R#(E# f#) {} enum E# { A }
          914  | @Component(enableable = true) record R#(java.util.List<R#> f#) {}
          1066 | @Singleton record R#(int f#) {}
          914  | @Singleton record R#(E# f#) {} enum E# { A }
          1066 | @Relation(exclusive = true) record R#(int f#) {}
          1142 | @WorldEvent record R#() {}
          914  | @WorldEvent record R#(Entity f#) {}
          914  | @WorldEvent record R#(E# f#) {} enum E# { A }
          """)
  void theLargestSchemaThatIsAcceptedFitsItsConstantPools(int most, String record)
      throws IOException {
    Map<String, Integer> few = constantsOfSchema(2, record);
    Map<String, Integer> more = constantsOfSchema(3, record);

    assertThat(few).containsKeys("Colonnade_Game$World$.class", "Colonnade_Game$Changes$.class");
    few.forEach(
        (file, constants) ->
            assertThat(constants + (most - 2) * (more.get(file) - constants))
                .as(file)
                .isLessThanOrEqualTo(0xffff));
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

  private static String schemaOf(int count, String record) {
    return "@Schema({"
        + repeat(count, "R#.class", ",")
        + "}) interface Game {}\n"
        + repeat(count, record, "\n");
  }

  /** The size of the constant pool of each class that a schema gets. */
  private static Map<String, Integer> constantsOfSchema(int count, String record)
      throws IOException {
    Map<String, Integer> sizes = new HashMap<>();
    for (JavaFileObject file :
        Javac.compiler().compile(Fixtures.main(schemaOf(count, record))).generatedFiles()) {
      String name = Path.of(file.getName()).getFileName().toString();
      if (name.matches(".*Game.*\\.class")) {
        try (DataInputStream bytes = new DataInputStream(file.openInputStream())) {
          bytes.readLong(); // The magic number and the version.
          sizes.put(name, bytes.readUnsignedShort());
        }
      }
    }
    return sizes;
  }

  private static void assertTooLarge(String members, String message) {
    List<JavaFileObject> main = Fixtures.main(members);

    Compilation compilation = Javac.compiler().compile(main);

    assertThat(compilation).hadErrorContaining(message).inFile(main.get(0)).onLine(2);
    assertThat(compilation.errors())
        .allMatch(error -> error.getMessage(Locale.ROOT).startsWith("[colonnade:too-large] "));
  }
}
