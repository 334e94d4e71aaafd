package dev.colonnade.json.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.colonnade.json.Scene;
import dev.colonnade.json.SceneException;
import dev.colonnade.json.SceneException.Problem;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.provider.MethodSource;

/** Jazzer's target. */
class SceneFuzzer {
  @MethodSource("seeds")
  @FuzzTest(maxDuration = "")
  void anyBytesAreRefusedOrGiveASceneThatSpawns(byte[] file) throws IOException {
    isAccepted(file);
  }

  static List<byte[]> seeds() throws IOException {
    return List.of(
        Scenes.sample().getBytes(UTF_8),
        Scenes.bytes(Scenes.withComponents("'Ai': {'foe': 'it'}, /* é */ 'Numbers': {'i': 1e3},")));
  }

  static boolean isAccepted(byte[] file) throws IOException {
    Scene scene;
    try {
      scene = Scenes.read(file);
    } catch (SceneException refusal) {
      assertThat(refusal.problems()).isNotEmpty().allSatisfy(SceneFuzzer::assertPresentable);
      assertThat(refusal.problems()).extracting(Problem::line).isSorted();
      return false;
    }
    DungeonWorld world = DungeonWorld.create();
    // Whatever part of a score the scene gives is then within the rest.
    world.setScore(Integer.MIN_VALUE, Integer.MAX_VALUE);
    assertThat(scene.spawn(world).values()).allMatch(world::isAlive);
    for (String name : scene.prefabNames()) {
      assertThat(world.isAlive(world.instantiate(scene.prefab(name)))).isTrue();
    }
    return true;
  }

  private static void assertPresentable(Problem problem) {
    assertThat(problem.line()).isPositive();
    assertThat(problem.column()).isPositive();
    assertThat(problem.toString()).doesNotContain("\n", "\r", "\0");
    assertThat(problem.message()).doesNotContain("[Source: REDACTED", "Feature.", "CoercionConfig");
  }
}
