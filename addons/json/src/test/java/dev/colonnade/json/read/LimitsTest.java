package dev.colonnade.json.read;

import static dev.colonnade.json.read.Scenes.bytes;
import static dev.colonnade.json.read.Scenes.onlyProblem;
import static dev.colonnade.json.read.Scenes.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.json.Scene;
import dev.colonnade.json.SceneException;
import dev.colonnade.json.SceneException.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
  private static List<String> inSmallHeap;

  /**
   * Prints what reading each excess gives; then the entities in a file, by path and as a stream.
   */
  static final class Reads {
    public static void main(String[] arguments) throws IOException {
      for (Excess excess : Excess.values()) {
        try {
          System.out.println(excess.read().entities().size() + " entities");
        } catch (SceneException e) {
          System.out.println(e.getMessage());
        }
      }
      Path file = Path.of(arguments[0]);
      try (InputStream in = Files.newInputStream(file)) {
        System.out.println(Scene.read(DungeonWorld.create(), file).entities().size());
        System.out.println(Scene.read(DungeonWorld.create(), in).entities().size());
      }
    }
  }

  @BeforeAll
  static void readInASmallHeapAndLeaveNoTemporaryFile(@TempDir Path folder) throws Exception {
    String entity =
        "{'extends': 'pair', 'components': {'Hostile': {}}}, // " + "-".repeat(200) + "\n";
    Files.write(
        folder.resolve("large.json"),
        bytes(
            "{'entities': ["
                + entity.repeat(10_000)
                + "], 'prefabs': {'pair': {'children': [{}]}}}"));
    Path temporary = Files.createDirectory(folder.resolve("temporary"));

    // In so short a run, the optimising compiler costs more than it saves.
    String[] command = {
      "-Xmx32m",
      "-XX:TieredStopAtLevel=1",
      "-Djava.io.tmpdir=" + temporary,
      Reads.class.getName(),
      "large.json"
    };
    inSmallHeap = Jvm.run(folder, 120, command).lines().toList();

    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void eachExcessIsRefusedOnceInASmallHeap() {
    assertThat(inSmallHeap.subList(0, inSmallHeap.size() - 2))
        .zipSatisfy(
            List.of(Excess.values()),
            (line, excess) -> assertThat(line).as(excess.name()).contains(excess.refusal));
  }

  @Test
  void aSceneThatIsLargeForTheHeapIsStillRead() {
    assertThat(inSmallHeap).endsWith("20000", "20000");
  }

  @Test
  void childrenMayNestToTheLimitAndNoFurther() throws IOException {
    assertThat(read(nested(99)).entities().size()).isEqualTo(99);
    assertThat(onlyProblem(nested(100)).message()).contains("200 deep");
  }

  @Test
  void aStringMayBeAsLongAsTheLimitAndALongerOneIsReportedWhereItStarts() throws IOException {
    String text = Scenes.withComponents("'Label': {'text': '%s'}");
    assertThat(read(text.formatted("s".repeat(4_000_000))).entities().size()).isEqualTo(1);

    Problem problem = onlyProblem(text.formatted("s".repeat(4_000_001)));
    assertThat(problem.path()).isEqualTo("entities[0].components.Label.text");
    assertThat(problem.column()).isEqualTo(text.indexOf("'%s") + 1);
  }

  @Test
  void aPrefabMayExtendAHundredOthersAndNoMore() throws IOException {
    assertThat(read(chain(100)).prefab("p100").size()).isEqualTo(101);
    assertThat(onlyProblem(chain(101)).path()).isEqualTo("prefabs.p101");
  }

  @Test
  void aPrefabMayExpandToTheLimitAndNoFurther() throws IOException {
    String prefabs =
        "{'prefabs': {'a': {'children': [%s]}, 'b': {'children': [%s%s%%s]}}}"
            .formatted("{},".repeat(999), "{'extends': 'a'},".repeat(1999), "{},".repeat(999));

    assertThat(read(prefabs.formatted("")).prefabNames()).contains("b");
    assertThat(onlyProblem(prefabs.formatted("{}")).path()).isEqualTo("prefabs.b.children[2998]");
  }

  @Test
  void theValuesThatEntitiesWriteCountWithThoseThatTheyInherit() {
    // This is 27 values, so that 1,851 of "a" leave room for 783 more of it.
    String full =
        "{'components': {'Numbers': {}, 'Body': {}, 'Ai': {}, 'Health': {}, 'Position': {},"
            + " 'Chest': {}, 'Hostile': {}}},";
    String text =
        "{'prefabs': {'a': {'children': [%s]}}, 'entities': [%s%s]}"
            .formatted(full.repeat(1000), "{'extends': 'a'},".repeat(1851), full.repeat(1000));

    assertThat(Scenes.problems(text))
        .extracting(Problem::path)
        .containsExactly("entities[" + (1851 + 783) + "]");
  }

  private static String nested(int depth) {
    return "{'entities': [" + "{'children': [".repeat(depth) + "]}".repeat(depth) + "]}";
  }

  private static String chain(int length) {
    StringBuilder text = new StringBuilder("{'prefabs': {'p0': {},");
    for (int i = 0; i < length; i++) {
      text.append("'p%d': {'extends': 'p%d', 'children': [{}]},".formatted(i + 1, i));
    }
    return text + "}}";
  }
}
