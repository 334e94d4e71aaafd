package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Annotations whose values another processor generates. */
class LateConstantsTest {
  private static final String FLAGS =
      """
      package late;
      public class Flags {
        public static final boolean ON = true;
        public static final String NAME = "Late";
        public static final String SEVEN = "7";
      }
      """;

  // Each declaration has one late value, so that no other makes it wait.
  private static final String PROGRAM =
      """
      import dev.colonnade.*;
      import late.Flags;
      class Main {
        @Component(enableable = Flags.ON) record Lamp(int watts) {}
        @Component(shared = Flags.ON) record Material(int id) {}
        @Component(name = Flags.NAME) record Named() {}
        @Singleton(name = Flags.NAME + "Score") record Score(int points) {}
        @Relation(cascade = Flags.ON) record OwnedBy() {}
        @Relation(exclusive = Flags.ON) record Chases() {}
        @Component record Text(@Default(Flags.NAME) String text) {}
        @Component record Count(@Default(Flags.SEVEN) int count) {}
        @Component record Field(@FormerName({"early", Flags.NAME}) int value) {}
        @Component @FormerName(Flags.NAME + "Tag") record Tag() {}
        enum Mood { @FormerName(Flags.NAME) CALM }
        @Component record Mind(Mood mood) {}
        @Component record Unmistaken(@Default("<error>") String text) {}
        @Schema({Lamp.class, Named.class, Chases.class}) interface Game {}
      }
      """;

  @Test
  void lateConstantsGiveTheSameCodeAsEarlyOnes() throws IOException {
    JavaFileObject main = JavaFileObjects.forSourceString("Main", PROGRAM);

    assertThat(generatedWithLateFlags(main)).containsAllEntriesOf(generatedWithEarlyFlags(main));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Run", "ForEach"})
  void aSystemWaitsToLearnWhetherItIsParallel(String annotation) throws IOException {
    JavaFileObject main =
        Fixtures.main("@" + annotation + "(parallel = late.Flags.ON) static void tick() {}").get(0);

    assertThat(generatedWithLateFlags(main).get("MainSystems.java")).contains(".parallel()");
  }

  @Test
  void eclipsesCompilerWaitsToo(@TempDir Path folder, @TempDir Path early, @TempDir Path late)
      throws IOException {
    Path main = Files.writeString(folder.resolve("Main.java"), PROGRAM);
    Path flags = Files.writeString(folder.resolve("Flags.java"), FLAGS);

    assertThat(Ecj.compile(List.of(main, flags), early)).isEmpty();
    assertThat(
            Ecj.compile(
                List.of(new Latecomer(FLAGS), new ColonnadeProcessor()), List.of(main), late))
        .isEmpty();

    assertThat(Fixtures.files(early, ".java"))
        .isNotEmpty()
        .allSatisfy(
            file -> assertThat(late.resolve(file.getFileName())).hasSameTextualContentAs(file));
  }

  private static Map<String, String> generatedWithEarlyFlags(JavaFileObject main)
      throws IOException {
    return Javac.generated(
        Javac.compiler().compile(main, JavaFileObjects.forSourceString("late.Flags", FLAGS)));
  }

  private static Map<String, String> generatedWithLateFlags(JavaFileObject main)
      throws IOException {
    return Javac.generated(
        Javac.compiler()
            .withProcessors(new Latecomer(FLAGS), new ColonnadeProcessor())
            .compile(main));
  }
}
