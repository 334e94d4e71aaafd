package dev.colonnade.json.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.json.Scene;
import dev.colonnade.json.SceneException;
import dev.colonnade.json.SceneException.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Reads scenes from text in which ' stands for ". */
final class Scenes {
  private static final DungeonWorld TYPES = DungeonWorld.create();

  private Scenes() {}

  static Scene read(String text, Scene... bases) throws IOException {
    return Scene.read(TYPES, new ByteArrayInputStream(bytes(text)), bases);
  }

  static Scene read(byte[] file) throws IOException {
    return Scene.read(TYPES, new ByteArrayInputStream(file));
  }

  static List<Problem> problems(String text) {
    return problems(bytes(text));
  }

  static List<Problem> problems(byte[] file) {
    return assertThrows(SceneException.class, () -> read(file)).problems();
  }

  static Problem onlyProblem(String text) {
    List<Problem> problems = problems(text);
    assertThat(problems).hasSize(1);
    return problems.get(0);
  }

  /** {@return a scene of one entity, whose id is "it"} */
  static String withComponents(String components) {
    return "{'entities': [{'id': 'it', 'components': {" + components + "}}]}";
  }

  static byte[] bytes(String text) {
    return text.replace('\'', '"').getBytes(UTF_8);
  }

  /** {@return a sound scene that uses every part of the format} */
  static String sample() throws IOException {
    try (InputStream in = Scenes.class.getResourceAsStream("sample.json")) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }
}
