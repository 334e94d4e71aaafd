package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Command;
import dev.colonnade.consumers.harness.Installation;
import dev.colonnade.consumers.harness.Jars;
import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Places;
import dev.colonnade.consumers.harness.Project;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.codehaus.mojo.animal_sniffer.ClassListBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.Logger;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** No device or emulator takes part: what R8 and D8 write as class files is run on the JVM. */
class AndroidTest {
  // Three entry points, and the options that an Android release build has by default.
  private static final String APPLICATIONS_RULES =
      """
      -keep class fleet.Main, fleet.Saves, convoy.Patrol { public static void main(java.lang.String[]); }
      -keepattributes AnnotationDefault,EnclosingMethod,InnerClasses,RuntimeVisible*Annotations,Signature
      -allowaccessmodification
      """;

  private static Project project;
  private static Path jar;

  @BeforeAll
  static void build() throws IOException {
    project = Project.of("android", "fleet", "new-shapes");
    project.write("rules.pro", APPLICATIONS_RULES);
    project.compile(Jdk.CURRENT.javac()).run();
    jar = project.jar();
  }

  @Test
  void theRuntimeTheGridAndGeneratedCodeKeepToApi26() throws IOException {
    assertThat(callsBeyondApi26(Installation.runtime(), Installation.spatial(), jar)).isEmpty();
  }

  @Test
  void aCallBeyondApi26WouldBeNoticed() throws IOException {
    Project newer = Project.of("android-newer");
    newer.write(
        "src/main/java/Newer.java",
        "class Newer { Object wrap(java.nio.ByteBuffer bytes) { return bytes.slice(0, 1); } }");
    newer.compile(Jdk.CURRENT.javac()).run();

    assertThat(callsBeyondApi26(newer.jar())).contains("java.nio.ByteBuffer.slice(int, int)");
  }

  @Test
  void aShrunkAndDesugaredProgramRunsAndLoadsASaveMadeBefore() throws IOException {
    Path save = project.file("before.save");
    String saved = Fleet.saves(Jdk.CURRENT, jar, "save", save);
    Path shrunk = project.file("shrunk.jar");
    Path desugared = project.file("desugared.jar");

    shrink().with("--classfile", "--output", shrunk).run();
    tool("D8").with("--classfile", "--min-api", 26, "--output", desugared, shrunk).run();

    assertThat(Jars.contents(shrunk).keySet())
        .doesNotContain(
            "fleet/Position.class", "fleet/Faction.class", "dev/colonnade/Entity.class");
    assertThat(Jars.contents(desugared).values())
        .noneMatch(bytes -> bytes.contains("java/lang/Record"));
    for (Path program : List.of(shrunk, desugared)) {
      assertThat(Jdk.CURRENT.java().with("-cp", program, Fleet.MAIN).run()).isEqualTo(Fleet.REPORT);
      assertThat(Jdk.CURRENT.java().with("-cp", program, Patrol.MAIN).run())
          .isEqualTo(Patrol.REPORT);
      assertThat(Jdk.CURRENT.java().with("-cp", program, Fleet.SAVES, "load", save).run())
          .isEqualTo(saved);
    }
  }

  @Test
  void dexCodeForApi26BuildsWithoutAWarningAndNeedsNoRecordClass() throws IOException {
    Path dex = project.file("dex.zip");

    assertThat(shrink().with("--dex", "--min-api", 26, "--output", dex).run()).isEmpty();

    assertThat(Jars.contents(dex).get("classes.dex").contains("Ljava/lang/Record;")).isFalse();
  }

  private static Command shrink() throws IOException {
    return tool("R8").with("--pg-conf", project.file("rules.pro"), jar, Installation.runtime());
  }

  private static Command tool(String name) {
    return Jdk.CURRENT
        .java()
        .with("-cp", Places.tool("r8.jar"), "com.android.tools.r8." + name)
        .with("--release", "--lib", Jdk.CURRENT.home());
  }

  /** Animal Sniffer's complaints. Android's tools rewrite records, so those are left out. */
  private static String callsBeyondApi26(Path... jars) throws IOException {
    ByteArrayOutputStream complaints = new ByteArrayOutputStream();
    Logger log = new PrintWriterLogger(new PrintStream(complaints, true, StandardCharsets.UTF_8));
    ClassListBuilder ignored = new ClassListBuilder(log);
    ignored.getPackages().add("java/lang/Record");
    for (Path each : jars) {
      ignored.process(each.toFile());
    }
    try (InputStream api = Files.newInputStream(Places.tool("gummy-bears-api-26.signature"))) {
      SignatureChecker checker = new SignatureChecker(api, ignored.getPackages(), log);
      checker.setSourcePath(List.of());
      for (Path each : jars) {
        checker.process(each.toFile());
      }
      return checker.isSignatureBroken() ? complaints.toString(StandardCharsets.UTF_8) : "";
    }
  }
}
