package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Gives users' declarations every name that generated code itself uses. Each must compile, or get
 * an error on the user's own line.
 */
@Tag("exhaustive")
class GeneratedNamesTest {
  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile("(?s)/\\*.*?\\*/|//[^\n]*|\".*?\"");
  private static final Pattern IDENTIFIER = Pattern.compile("(?<![\\w$])[a-zA-Z_$][\\w$]*");
  // Few enough for every overload and loop to be generated.
  private static final int GROUP = 60;
  private static final String COMMON =
      "import dev.colonnade.*; enum Level { LOW } @Component record Pos(float x, Level level) {}"
          + " class Outer { @Component(shared = true) record Mass(float kg) {} } @Bundle record Kit(Pos pos) {} @Schema({Kit.class, Hit.class}) interface Game {}"
          + " @WorldEvent record Hit(Entity at, Level level) {} @Component record Seat(@IndexKey Level level) {}"
          + " @Query interface Mover { PosRef pos(); @Maybe PosView other(); HandleView self(); }"
          + " interface Parent { @Maybe Outer.Mass copied(); @Maybe PosRef written(); }"
          + " class Rules { @ForEach static void move(PosRef pos, Entity self, GameCommands c, SeatIndex seats) {} }";
  private static final Set<String> NAMES = new TreeSet<>(Set.of("yield", "record", "var", "$"));

  @BeforeAll
  static void collectTheNamesInGeneratedCode() throws IOException {
    for (String source : Javac.generated(compile(List.of(COMMON))).values()) {
      IDENTIFIER
          .matcher(COMMENT_OR_STRING.matcher(source).replaceAll(""))
          .results()
          .map(MatchResult::group)
          .filter(name -> !SourceVersion.isKeyword(name))
          .forEach(NAMES::add);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"int", "Level", "Entity"})
  void asFields(String type) {
    assertEachCompilesOrIsRefused(
        "@Schema(Holder#.class) interface Space# {} @Component record Holder#(",
        type + " NAME,",
        "int finalField) {}",
        name -> true);
  }

  @Test
  void asFieldsOfEvents() {
    assertEachCompilesOrIsRefused(
        "@Schema(Holder#.class) interface Space# {} @WorldEvent record Holder#(",
        "Level NAME,",
        "int finalField) {}",
        name -> true);
  }

  @Test
  void asKeys() {
    assertEachCompilesOrIsRefused(
        "@Schema(Holder#.class) interface Space# {} @Component record Holder#(",
        "@IndexKey Level NAME,",
        "int finalField) {}",
        name -> true);
  }

  @Test
  void asEventsOfTheDefaultPackage() {
    assertEachCompilesOrIsRefused(
        "",
        "@dev.colonnade.WorldEvent record NAME(int x) {} @dev.colonnade.Schema(NAME.class) interface With_NAME {}",
        "",
        name -> name.contains("$"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Maybe PosRef NAME();",
        "HandleView NAME();",
        "default void NAME() {}",
        "int NAME = 0;",
        "interface NAME {}"
      })
  void asMembersOfQueries(String member) {
    assertEachCompilesOrIsRefused(
        "@Query interface Holder# extends Parent {", member, "}", name -> true);
  }

  @ParameterizedTest
  @ValueSource(strings = {"@ForEach static void NAME(PosRef pos) {}", "@Run void NAME() {}"})
  void asSystems(String system) {
    assertEachCompilesOrIsRefused(
        "class Holder# { @ForEach static void move(PosRef pos) {}", system, "}", name -> true);
  }

  @Test
  void asComponentsOfTheDefaultPackage() {
    assertEachCompilesOrIsRefused(
        "",
        "@dev.colonnade.Component record NAME(int x) {} @dev.colonnade.Schema(NAME.class) interface With_NAME {}"
            + " @dev.colonnade.Query interface Of_NAME { NAME value(); }"
            + " class On_NAME { @dev.colonnade.ForEach static void use(NAME value) {} }",
        "",
        name -> name.contains("$"));
  }

  @Test
  void asEnums() {
    assertEachCompilesOrIsRefused(
        "",
        "enum NAME { ONE } @dev.colonnade.Component record With_NAME(@dev.colonnade.Default(\"ONE\") NAME level) {}",
        "",
        name -> name.contains("$") || name.equals(name.toUpperCase(Locale.ROOT)));
  }

  private static void assertEachCompilesOrIsRefused(
      String opening, String member, String closing, Predicate<String> chosen) {
    List<String> names = NAMES.stream().filter(chosen).toList();
    List<String> lines = new ArrayList<>(List.of(COMMON));
    for (int from = 0; from < names.size(); from += GROUP) {
      lines.add(opening.replace("#", Integer.toString(from)));
      names.stream()
          .skip(from)
          .limit(GROUP)
          .forEach(name -> lines.add(member.replace("NAME", name) + " // name"));
      lines.add(closing);
    }

    Compilation compilation = compile(lines);
    while (blankRefusedLines(compilation, lines)) {
      compilation = compile(lines);
    }

    assertThat(compilation).succeededWithoutWarnings();
    assertThat(lines)
        .filteredOn(line -> line.endsWith("// name"))
        .hasSizeGreaterThan(names.size() / 2);
  }

  // A missing generated type is only a consequence of a refusal.
  private static boolean blankRefusedLines(Compilation compilation, List<String> lines) {
    List<Integer> refused =
        compilation.errors().stream()
            .filter(error -> error.getSource().getName().equals("Cases.java"))
            .filter(error -> !error.getCode().startsWith("compiler.err.cant.resolve"))
            .map(error -> (int) error.getLineNumber() - 1)
            .toList();
    for (int line : refused) {
      assertThat(lines.get(line)).as("only a name may be refused").matches(".*// name|");
      lines.set(line, "");
    }
    return !refused.isEmpty();
  }

  private static Compilation compile(List<String> lines) {
    JavaFileObject source = JavaFileObjects.forSourceLines("Cases", lines);
    return Javac.compiler().withOptions("-Xlint:all,-auxiliaryclass").compile(source);
  }
}
