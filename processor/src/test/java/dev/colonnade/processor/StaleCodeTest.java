package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A program meets a newer library than it was compiled against, and is right or refused. */
class StaleCodeTest {
  private static final String HEALTH = "@Component record Health(int current, int max) {}";
  private static final String MANA = "@Component record Mana(int left) {}";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Component record C(int a, int b) {} | @Component record C(int b, int a) {} | component C[b: INT, a: INT]
          @Singleton record C(int a, int b) {} | @Singleton record C(int b, int a) {} | singleton C[b: INT, a: INT]
          @Relation record C(int a, int b) {} | @Relation record C(int b, int a) {} | relation C[b: INT, a: INT]
          @Component record C(V v) {} record V(int x, int y) {} | @Component record C(V v) {} record V(int y, int x) {} | component C[vY: INT, vX: INT]
          @Component record C() {} | @Component record C(int a) {} | component C[a: INT]
          @Component record C(long a) {} | @Component record C(Entity a) {} | component C[a: ENTITY]
          @Component record C(int a) {} | @Component(shared = true) record C(int a) {} | shared component C[a: INT]
          @Component(enableable = true) record C() {} | @Component record C() {} | component C[]
          @Component record C(int a) {} | @Singleton record C(int a) {} | singleton C[a: INT]
          @Component record C(int a) {} | @Component(name = "D") record C(int a) {} | component D[a: INT]
          @Component record C(int a) {} | @Component record C(@IndexKey int a) {} | keyed component C[a: INT]
          @Component record C(int a) {} | @WorldEvent record C(int a) {} | event C[a: INT]
          @WorldEvent record C(int a, int b) {} | @WorldEvent record C(int b, int a) {} | event C[b: INT, a: INT]
          """)
  void aSchemaRefusesARecordThatHasChanged(String before, String after, String now)
      throws IOException {
    Path program = program(library(before), "@Schema(C.class) interface Game {}", "");

    assertRefused("Game", "lib.Lib$C has changed, and is now the " + now, program, library(after));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"@Bundle record All(Health health) {}", "@Schema(Health.class) interface All {}"})
  void aSchemaRefusesAChangedRecordThatItDoesNotListItself(String holder) throws IOException {
    Path program = program(library(HEALTH + holder), "@Schema(All.class) interface Game {}", "");
    Path newer = library("@Component record Health(int max, int current) {}" + holder);

    assertRefused("Game", "lib.Lib$Health has changed", program, newer);
  }

  @Test
  void aSchemaRefusesANestedBundleWhoseNewFieldItWouldDrop() throws IOException {
    String rest = HEALTH + MANA + "@Bundle record Hero(Kit kit) {}";
    Path older = library(rest + "@Bundle record Kit(Health health) {}");
    Path program = program(older, "@Schema(Hero.class) interface Game {}", "");
    Path newer = library(rest + "@Bundle record Kit(Health health, Mana mana) {}");

    assertRefused("Game", "the fields of lib.Lib.Kit have changed", program, newer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Component(shared = true) | @Component | @Query interface Q { C c(); } | new QQuery(world) | Q
          @Component | @Component(shared = true) | @ForEach static void s(CView c) {} | MainSystems.s() | Main.s
          @Component | @Relation(exclusive = true) | @ForEach static void s(C c) {} | MainSystems.s() | Main.s
          @Component | @Singleton | @Query(without = C.class) interface Q {} | new QQuery(world) | Q
          @Component | @WorldEvent | @Query(with = C.class) interface Q {} | new QQuery(world) | Q
          @Singleton | @Component | @Run static void s(C c) {} | MainSystems.s() | Main.s
          """)
  void aQueryOrSystemRefusesARecordThatIsStoredAnotherWay(
      String before, String after, String declaration, String use, String name) throws IOException {
    String rest = " record C(int a) {} @Schema(C.class) interface Game {}";
    Path program = program(library(before + rest), declaration, use + ";");

    assertRefused(name, "lib.Lib$C has changed", program, library(after + rest));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ManaRef mana();", "Health health();"})
  void aParallelSystemRefusesAQueryThatWouldNowRaceWithIt(String term) throws IOException {
    String library =
        HEALTH
            + MANA
            + "@Schema({Health.class, Mana.class}) interface Game {} @Query interface Q { %s }";
    Path program =
        program(
            library(library.formatted("Mana mana();")),
            "@ForEach(parallel = true) static void heal(HealthRef own, QQuery others) {}",
            "Schedule.of(world, MainSystems.heal()).close();");

    assertRefused("Main.heal", " through Q. ", program, library(library.formatted(term)));
  }

  @Test
  void anIndexThatOutlivesItsKeyIsRefused() throws IOException {
    String rest = " int a) {} @Schema(C.class) interface Game {}";
    Path older = library("@Component record C(@IndexKey" + rest);
    Path newer = library("@Component record C(" + rest);
    Path program = program(older, "", "new CIndex(world);");

    assertRefused("CIndex", "is now the component C[a: INT]", program, newer, older);
    assertThat(
            Javac.compiler(newer, older)
                .compile(Fixtures.main("@Run static void s(lib.CIndex c) {}")))
        .hadErrorContaining("[colonnade:unresolved-type] Parameter c of Main.s uses lib.CIndex");
  }

  @Test
  void aQueryAndASystemReadReorderedFieldsByName() throws Exception {
    String rest =
        "@Schema(Health.class) interface Game {}"
            + "static Health hurt() { return new Health(%s); }";
    Path program =
        program(
            library(HEALTH + rest.formatted("10, 100")),
            "@Query interface Q { Health health(); }"
                + "@ForEach static void heal(HealthRef h) { h.current(h.current() + 1); }",
            """
            Entity hero = world.spawn();
            world.add(hero, Lib.hurt());
            try (Schedule schedule = Schedule.of(world, MainSystems.heal())) { schedule.tick(1); }
            assertThat(new QQuery(world).get(hero).health()).hasToString("Health[max=100, current=11]");
            """);

    Javac.runMain(
        program,
        library(
            "@Component(enableable = true) record Health(int max, int current) {}"
                + rest.formatted("100, 10")));
  }

  @Test
  void aSchemaFollowsWhatItsCodeDoesNotDependOn() throws Exception {
    String older =
        """
        enum Mood { CALM, ANGRY }
        @Component record Mind(Mood mood, int age) {}
        @Relation record Owns() {}
        @Schema({Mind.class, Owns.class}) interface Base {}
        """;
    String newer =
        """
        enum Mood { BORED, ANGRY, CALM }
        @Component record Mind(@Default("CALM") Mood mood, @FormerName("years") int age) {}
        @Relation(cascade = true) record Owns() {}
        @Component record Added(int a) {}
        @Schema({Added.class, Mind.class, Owns.class}) interface Base {}
        """;
    Path program =
        program(
            library(older),
            "@Component record Own(Mood mood) {} @Schema({Base.class, Own.class}) interface Game {}",
            """
            Entity owner = world.spawn();
            Entity owned = world.spawn();
            world.addMind(owned, Mood.CALM, 3);
            world.addOwn(owned, Mood.CALM);
            world.add(owned, owner, new Owns());
            assertThat(world.getMind(owned)).hasToString("Mind[mood=CALM, age=3]");
            assertThat(world.getOwn(owned)).hasToString("Own[mood=CALM]");
            world.destroy(owner);
            world.sync();
            assertThat(world.isAlive(owned)).isFalse();
            """);

    Javac.runMain(program, library(newer));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int a, int b | int b, int a |
          byte a, byte b | byte b, byte a |
          short a, short b | short b, short a |
          char a, char b | char b, char a |
          long a, long b | long b, long a |
          String a, String b | String b, String a |
          Entity a, Entity b | Entity b, Entity a |
          Thread.State a, Thread.State b | Thread.State b, Thread.State a |
          boolean a, boolean c, boolean b | boolean b, boolean c, boolean a |
          int a, int b, int c | int b, int c, int a |
          int a, Object o, int b | int b, Object o, int a |
          int a, int b | int b, int a | if (a > b) throw new IllegalArgumentException();
          int a, int b | int b, int a | a = Math.min(a, b);
          float a, float b | float b, float a | if (a > 1) throw new AssertionError();
          double a, double b, int n | double b, double a, int n | n++;
          """)
  void aLayoutRefusesAFlattenedRecordInAnotherOrder(String before, String after, String check)
      throws IOException {
    String record = "record R(%s) { public R {" + (check == null ? "" : check) + "} }";
    Path program = flattening(record.formatted(before));

    assertRefused(
        "Main$C",
        "the fields of lib.Lib.R have changed order, which would swap the values of [rA, r",
        program,
        library(record.formatted(after)));
  }

  @Test
  void aLayoutRefusesAChangeDeepInAFlattenedRecord() throws IOException {
    Path program = flattening("record R(V from, V to) {} record V(float x, float y) {}");

    assertRefused(
        "Main$C",
        "[rFromX, rFromY, rToX, rToY]",
        program,
        library("record R(V from, V to) {} record V(float y, float x) {}"));
    assertRefused(
        "Main$C",
        "the fields of lib.Lib.R have changed. ",
        program,
        library("record R(V from, V to) {} record V(float x, float y, float z) {}"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if (a > b) { int greater = a; a = b; b = greater; }",
        "a = 2; b = 1;",
        "a *= 2; b *= 2;",
        "throw new IllegalArgumentException();"
      })
  void aFlattenedRecordsConstructorMaySortReplaceOrRefuseValues(String body) throws Exception {
    String record = "record R(int a, int b) { public R { if (a != 0) {" + body + "} } }";

    Javac.runMain(flattening(record), library(record));
  }

  @Test
  void theChecksRunNoConstructorOfAComponentOrBundle() throws Exception {
    Path library =
        library(
            """
            java.util.List<String> BUILT = new java.util.ArrayList<>();
            @Component record C(int a, int b) { public C { BUILT.add("C"); } }
            @Bundle record B(C c) { public B { BUILT.add("B"); } }
            """);

    Javac.runMain(
        program(library, "@Schema(B.class) interface Game {}", "assertThat(Lib.BUILT).isEmpty();"),
        library);
  }

  @Test
  void aLayoutRefusesItsOwnRecordCompiledWithoutTheProcessor() throws IOException {
    Path older = library(HEALTH);
    Path program = program(older, "@Schema(Health.class) interface Game {}", "");
    Path newer =
        library(
            Javac.compiler().withProcessors().withOptions("-proc:none"),
            "@Component record Health(int max, int current) {}");

    assertRefused("lib.Lib$Health", "swap the values of [current, max]", program, newer, older);
  }

  private Path flattening(String record) throws IOException {
    return program(
        library(record), "@Component record C(R r) {} @Schema(C.class) interface Game {}", "");
  }

  private Path library(String members) throws IOException {
    return library(Javac.compiler(), members);
  }

  private Path library(Compiler compiler, String members) throws IOException {
    String source = "package lib; import dev.colonnade.*; public interface Lib {" + members + "}";
    return Javac.install(
        compiler.compile(JavaFileObjects.forSourceString("lib.Lib", source)),
        Files.createTempDirectory(folder, "library"));
  }

  /** A program that makes a world of the schema Game, and then runs some statements. */
  private Path program(Path library, String members, String statements) throws IOException {
    String source =
        """
        import static org.assertj.core.api.Assertions.assertThat;
        import dev.colonnade.*;
        import lib.*;
        import lib.Lib.*;
        public class Main {
          %s
          public void run() {
            GameWorld world = GameWorld.create();
            %s
          }
        }
        """
            .formatted(members, statements);
    return Javac.install(
        Javac.compiler(library).compile(JavaFileObjects.forSourceString("Main", source)),
        Files.createTempDirectory(folder, "program"));
  }

  private static void assertRefused(String stale, String change, Path... classPath) {
    assertThatThrownBy(() -> Javac.runMain(classPath))
        .cause()
        .isExactlyInstanceOf(LinkageError.class)
        .hasMessageStartingWith("The code generated for " + stale + " is out of date: ")
        .hasMessageContainingAll(change, "rebuild the module or jar that contains " + stale + ",");
  }
}
