package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Java in the shapes that Kotlin has under kapt and in class files. KotlinTest runs kapt itself.
 */
class KaptStubsTest {
  private static final List<JavaFileObject> KOTLIN =
      List.of(
          source("kotlin", "Metadata", "public @interface Metadata {}"),
          source("kotlin", "Unit", "public enum Unit { INSTANCE }"),
          source("kotlin.jvm", "JvmRecord", "public @interface JvmRecord {}"),
          source("kotlin.jvm", "JvmStatic", "public @interface JvmStatic {}"),
          source("error", "NonExistentClass", "public final class NonExistentClass {}"),
          source("org.jetbrains.annotations", "NotNull", "public @interface NotNull {}"),
          source("org.jetbrains.annotations", "Nullable", "public @interface Nullable {}"));

  @Test
  void stubsRunAsRecordsAndSystems(@TempDir Path classes) throws Exception {
    Compilation compilation =
        compile(
            """
            @Component @Metadata @JvmRecord public static final class Hull {
              private final float armour;
              private final int strength;
              public Hull(double armour, double strength) { throw new AssertionError(); }
              public Hull(int strength, float armour) {
                this.strength = Math.max(0, strength);
                this.armour = armour;
              }
              public float armour() { return armour; }
              @IndexKey public int strength() { return strength; }
            }
            @Component @Metadata public record Frozen(Unit unit) {}
            @Schema({Hull.class, Frozen.class}) interface Game {}
            @Metadata public static final class Dock {
              public static final Companion Companion = new Companion();
              static int seen;
              @JvmStatic @ForEach(with = Frozen.class)
              public static Object inspect$game(Hull hull) { return seen++; }
              @Metadata public static final class Companion {
                @JvmStatic @ForEach(with = Frozen.class) public void inspect$game(Hull hull) {}
              }
            }
            public void run() {
              GameWorld world = GameWorld.create();
              Entity ship = world.spawn();
              world.addHull(ship, -5, 2f);
              world.addFrozen(ship);
              try (Schedule schedule = Schedule.of(world, DockSystems.inspect())) {
                schedule.tick(1);
              }
              assertThat(new HullIndex(world).firstByStrength(0)).isEqualTo(ship);
              assertThat(world.getHull(ship).armour()).isEqualTo(2f);
              assertThat(Dock.seen).isEqualTo(1);
            }
            """);

    Javac.runMain(Javac.install(compilation, classes));
    assertThat(Javac.generated(compilation))
        .doesNotContainKeys("CompanionSystems.java", "FrozenRef.java");
  }

  @Test
  void ofTwoConstructorsInDifferentOrdersTheFieldsPickThePrimary() throws IOException {
    Compilation compilation =
        compile(
            """
            @Component @Metadata @JvmRecord public static final class Hull {
              private final int strength = 0;
              private final float armour = 0;
              public Hull(float armour, int strength) {}
              public Hull(int strength, float armour) {}
              public float armour() { return armour; }
              public int strength() { return strength; }
            }
            """);

    assertThat(Javac.generated(compilation).get("HullRef.java"))
        .contains("set(int strength, float armour)");
  }

  @Test
  void aRecordThatCannotBeFlattenedCanBeHeldByReference() {
    Compilation compilation =
        compile(
            """
            @Metadata @JvmRecord static final class Far {
              private final float metres = 0;
              private Far(float metres) {}
              float metres() { return metres; }
            }
            @Component record Trip(Far far) {}
            """);
    Compilation byReference =
        compile(
            """
            @Metadata @JvmRecord static final class Far { private Far(float metres) {} }
            @Component record Trip(@ByReference Far far) {}
            """);

    assertThat(compilation).hadErrorContainingMatch("value class.*'metres'.*@get:ByReference");
    assertThat(byReference).succeeded();
  }

  @Test
  void aTypeThatKaptHasErasedAsksForCorrectErrorTypes() {
    Compilation compilation =
        compile(
            """
            @Metadata public static final class Dock {
              @ForEach public void repair(error.NonExistentClass hull) {}
            }
            """);

    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation).hadErrorContainingMatch("unresolved-type.*correctErrorTypes");
  }

  @Test
  void nullnessIsCheckedOnlyInKotlinSource() {
    Compilation compilation =
        compile(
            """
            @Component record Aim(@Nullable Entity target) {}
            @Component @Metadata record Compiled(@Nullable Entity target) {}
            @Component @Metadata @JvmRecord static final class Stub {
              @Nullable private final Entity target = null;
              Stub(Entity target) {}
              Entity target() { return target; }
            }
            @ForEach static void look(@Maybe @NotNull Aim aim) {}
            """);

    assertThat(compilation.errors())
        .singleElement()
        .extracting(error -> error.getMessage(Locale.ROOT))
        .asString()
        .startsWith("[colonnade:nullability] Main.Stub.target");
  }

  @Test
  void anOlderJavaReleaseIsNamedAsTheCause() {
    Compilation compilation =
        compile(
            """
            @Component @Metadata @JvmRecord static final class Hull {
              private final int strength = 0;
              Hull(int strength) {}
              int strength() { return strength; }
            }
            @Schema(Hull.class) interface Game {}
            """,
            "--release=11");

    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation).hadErrorContainingMatch("version-mismatch.*Java 11.*jvmTarget");
  }

  private static Compilation compile(String members) {
    return compile(members, "--release=17");
  }

  private static Compilation compile(String members, String release) {
    List<JavaFileObject> sources = new ArrayList<>(KOTLIN);
    sources.add(
        JavaFileObjects.forSourceLines(
            "Main",
            "import static org.assertj.core.api.Assertions.assertThat;",
            "import dev.colonnade.*; import kotlin.*; import kotlin.jvm.*;",
            "import org.jetbrains.annotations.*;",
            "public class Main {",
            members,
            "}"));
    return Javac.compiler()
        .withOptions("-Xlint:all,-processing", "-Werror", release)
        .compile(sources);
  }

  private static JavaFileObject source(String packageName, String name, String declaration) {
    return JavaFileObjects.forSourceString(
        packageName + "." + name, "package " + packageName + "; " + declaration);
  }
}
