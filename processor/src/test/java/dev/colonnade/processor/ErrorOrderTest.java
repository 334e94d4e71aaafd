package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** javac shows only 100 errors, and a refused declaration leaves many types missing. */
class ErrorOrderTest {
  private static final int USES = 120;

  static List<Path> files() throws IOException {
    return Fixtures.children("bad");
  }

  @ParameterizedTest
  @MethodSource("files")
  void everyKindOfErrorComesBeforeTheMissingTypes(Path file) throws IOException {
    Compilation compilation =
        Javac.compiler()
            .compile(
                JavaFileObjects.forSourceString(
                    "Uses", Fixtures.repeat(USES, "class Use# { AbsentWorld world; }", "\n")),
                JavaFileObjects.forSourceString("bad.Cases", Files.readString(file)));

    assertThat(firstError(compilation)).startsWith("[colonnade:" + Fixtures.stem(file) + "] ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import game.GameWorld;",
        "import static game.RulesSystems.*;",
        "class Use# { game.SpawnerView view; game.SpawnerRef ref; }",
        "class Use# { game.SpawnersQuery find(game.GameCommands commands) { return null; } }",
        "class Use# { Object task = game.RulesSystems.tick(); }",
        "class Use# { @dev.colonnade.Run static void run(game.GameWorld world) {} }"
      })
  void theCauseIsShownOnceAndFirstHoweverItsTypesAreUsed(String use) {
    Compilation compilation =
        Javac.compiler()
            .compile(
                JavaFileObjects.forSourceString(
                    "Uses", Fixtures.repeat(USES, use, "\n") + "class Uses {}"),
                JavaFileObjects.forSourceString(
                    "game.Rules",
                    """
                    package game;
                    import dev.colonnade.*;
                    public class Rules {
                      @Component public record Spawner(float wait) {}
                      @Schema(Spawner.class) public interface Game {}
                      @Query public interface Spawners { SpawnerRef spawner(); }
                      @Run static void tick(SpawnersQuery all) {}
                    }
                    """));

    assertThat(firstError(compilation))
        .startsWith("[colonnade:name-clash] game.Rules.Spawner.wait");
    assertThat(compilation.errors())
        .filteredOn(error -> error.getMessage(Locale.ROOT).startsWith("[colonnade:"))
        .hasSize(1);
  }

  @Test
  void anErrorWaitsForAnotherProcessorAndStillComesFirst() {
    Compilation compilation =
        Javac.compiler()
            .withProcessors(
                new Latecomer(
                    "package late; class First {}",
                    "package late; class Second {}",
                    "package late; public record Vec(float x) {}"),
                new ColonnadeProcessor())
            .compile(
                Fixtures.main(
                    Fixtures.repeat(USES, "GameWorld world#;", "\n")
                        + "@Component record Body(late.Vec at) {}"
                        + "@Schema({Body.class, Absent.class}) interface Game {}"));

    assertThat(firstError(compilation)).startsWith("[colonnade:unresolved-type] Main.Game lists");
  }

  private static String firstError(Compilation compilation) {
    return compilation.errors().get(0).getMessage(Locale.ROOT);
  }
}
