package dev.colonnade.consumers;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Command;
import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.time.Duration;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** This takes as long as all the other classes, so it runs beside them, one test at a time. */
@Execution(ExecutionMode.CONCURRENT)
@ResourceLock("scale")
class ScaleTest {
  private static final String IMPORTS = "package large;\nimport dev.colonnade.*;\n";

  /** Prints the times for docs/build-setup.md, and asserts nothing about them. */
  @ParameterizedTest
  @ValueSource(ints = {50, 500})
  void aLargeSchemaCompilesAndRuns(int components) throws IOException {
    int systems = components * 2 / 5;
    Project project = program("scale-" + components, components, systems);

    long processing = millis(project.compile(Jdk.CURRENT.javac().with("-proc:only")));
    long compiling =
        millis(project.compile(Jdk.CURRENT.javac().with("-proc:none", project.files("generated"))));

    System.out.printf(
        "%d components, %d queries and %d systems: %d ms to process, %d ms to compile%n",
        components, systems, systems, processing, compiling);
    // Each component starts at 1, and each system adds 1 to one of them.
    assertThat(Project.run("large.Main", project.classes())).isEqualTo(components + systems + "\n");
  }

  /** Enableable components get the most methods, and 0.1.0 took this many of one field. */
  @Test
  void theLargestSchemaOfTheFirstReleaseCompilesAndRuns() throws IOException {
    int most = 1066;
    Project project = Project.of("scale-largest");
    String record = "@Component(enableable = true) record C%1$d(int f%1$d) {}";
    declare(project, "All", "interface All {%s}".formatted(join(most, "\n", record::formatted)));
    declare(
        project,
        "Main",
        """
        class Main {
          @Schema({%s}) interface Large {}

          public static void main(String[] args) {
            LargeWorld world = LargeWorld.create();
            Entity entity = world.spawn();
            world.onChangeC999((changed, old, value) -> System.out.println(value));
            world.addC999(entity, 1);
            world.setC999(entity, 2);
            world.sync();
          }
        }\
        """
            .formatted(join(most, ", ", i -> "All.C" + i + ".class")));

    // Long enough to repay the optimising JIT: javac's checks grow with the square of the methods.
    project.compile(Jdk.CURRENT.javac().with("-J-XX:TieredStopAtLevel=4", "-J-Xms1g")).run();

    assertThat(Project.run("large.Main", project.classes())).isEqualTo("C999[f999=2]\n");
  }

  @Test
  void aSchemaTooLargeForAClassFileGetsOurErrorAlone() throws IOException {
    Project project = Project.of("scale-beyond");
    declare(
        project,
        "Tags",
        "interface Tags {%s}"
            .formatted(join(2000, "\n", i -> "@Component record T" + i + "() {}")));
    declare(
        project,
        "Vast",
        "@Schema({%s}) interface Vast {}"
            .formatted(join(2000, ", ", i -> "Tags.T" + i + ".class")));

    assertOnlyErrorIsOurs(project, "large.Vast");
  }

  @Test
  void recordsNestedTooDeeplyGetOurErrorAlone() throws IOException {
    Project project = Project.of("scale-deep");
    declare(
        project,
        "Levels",
        "interface Levels {"
            + join(1000, "\n", i -> "record L" + i + "(L" + (i + 1) + " in) {}")
            + "record L1000(int x) {} }");
    declare(project, "Deep", "@Component record Deep(Levels.L0 in) {}");

    assertOnlyErrorIsOurs(project, "large.Deep");
  }

  private static void assertOnlyErrorIsOurs(Project project, String culprit) throws IOException {
    assertThat(project.compile(Jdk.CURRENT.javac()).runToFailure())
        .contains("[colonnade:too-large] " + culprit)
        .endsWith("\n1 error\n");
  }

  /** System i adds the last component but i to component i, if query i has its one match. */
  private static Project program(String name, int components, int systems) throws IOException {
    Project project = Project.of(name);
    for (int i = 0; i < components; i++) {
      declare(project, "C" + i, "@Component record C%d(int a, float b, long c) {}".formatted(i));
    }
    for (int i = 0; i < systems; i++) {
      int other = components - 1 - i;
      declare(
          project,
          "Q" + i,
          "@Query interface Q%d { C%dRef own(); C%d other(); }".formatted(i, i, other));
      declare(
          project,
          "S" + i,
          """
          class S%1$d {
            @ForEach static void run(C%1$dRef own, C%2$d other, Q%1$dQuery query) {
              own.a(own.a() + other.a() * query.count());
            }
          }\
          """
              .formatted(i, other));
    }
    declare(
        project,
        "Large",
        "@Schema({%s}) interface Large {}"
            .formatted(join(components, ", ", i -> "C" + i + ".class")));
    declare(
        project,
        "Main",
        """
        class Main {
          public static void main(String[] args) {
            LargeWorld world = LargeWorld.create();
            Entity entity = world.spawn();
            %s
            try (Schedule schedule = Schedule.of(world, %s)) {
              schedule.tick(1);
            }
            int sum = 0;
            %s
            System.out.println(sum);
          }
        }\
        """
            .formatted(
                join(components, "\n", i -> "world.addC" + i + "(entity, 1, 0, 0);"),
                join(systems, ", ", i -> "S" + i + "Systems.run()"),
                join(components, "\n", i -> "sum += world.getC" + i + "(entity).a();")));
    return project;
  }

  private static void declare(Project project, String type, String source) throws IOException {
    project.write("src/main/java/large/" + type + ".java", IMPORTS + source);
  }

  private static String join(int count, String separator, IntFunction<String> each) {
    return IntStream.range(0, count).mapToObj(each).collect(joining(separator));
  }

  private static long millis(Command command) throws IOException {
    long start = System.nanoTime();
    command.run();
    return Duration.ofNanos(System.nanoTime() - start).toMillis();
  }
}
