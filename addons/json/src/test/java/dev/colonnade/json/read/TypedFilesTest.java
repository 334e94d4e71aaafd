package dev.colonnade.json.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Named.named;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.colonnade.Entity;
import dev.colonnade.json.SceneException.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as people and their editors leave them. */
class TypedFilesTest {
  private static final String MARK = "\ufeff";

  static List<Named<Function<String, byte[]>>> editors() {
    return List.of(
        named("UTF-8", text -> text.getBytes(UTF_8)),
        named("UTF-8 with a mark", text -> (MARK + text).getBytes(UTF_8)),
        named("CRLF", text -> text.replace("\n", "\r\n").getBytes(UTF_8)),
        named("CR", text -> text.replace("\n", "\r").getBytes(UTF_8)),
        named("UTF-16LE with a mark", text -> (MARK + text).getBytes(UTF_16LE)),
        named("UTF-16BE", text -> text.getBytes(UTF_16BE)));
  }

  @ParameterizedTest
  @MethodSource("editors")
  void everyEncodingGivesTheSameWorld(Function<String, byte[]> editor) throws IOException {
    assertThat(spawned(editor.apply(Scenes.sample())))
        .contains("Zoë, 王 👑")
        .isEqualTo(spawned(Scenes.sample().getBytes(UTF_8)));
  }

  @ParameterizedTest
  @MethodSource("editors")
  void everyEncodingGivesTheSamePlacesInCharacters(Function<String, byte[]> editor) {
    String text =
        """
        {"é王": 1, "entities": [
          /* король */ {"id": "王", "extends": 7},
          {"id": "é" “x”}""";

    assertThat(Scenes.problems(editor.apply(text)))
        .extracting(Problem::line, Problem::column, Problem::path)
        .containsExactly(
            tuple(1, 2, "é王"), tuple(2, 39, "entities[0].extends"), tuple(3, 14, "entities[1].id"));
  }

  @Test
  void commentsAndTrailingCommasChangeNothing() throws IOException {
    String loose =
        Scenes.sample()
            .replace(" }", ", /* é */ }")
            .replace("\"]", "\",]")
            .replace("\n", " // 王\n");

    assertThat(spawned(("/* top */" + loose).getBytes(UTF_8)))
        .isEqualTo(spawned(Scenes.sample().getBytes(UTF_8)));
  }

  @Test
  void theOrderOfKeysChangesNothing() throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    Object tree = mapper.readValue(Scenes.sample(), Object.class);

    assertThat(spawned(mapper.writeValueAsBytes(sorted(tree, Comparator.naturalOrder()))))
        .isEqualTo(spawned(mapper.writeValueAsBytes(sorted(tree, Comparator.reverseOrder()))))
        .isEqualTo(spawned(Scenes.sample().getBytes(UTF_8)));
  }

  @Test
  void aLegacyEncodingIsRefusedAndNotMisread() {
    byte[] file = "{\"entities\": [\n{\"id\": \"Zoë\"}]}".getBytes(ISO_8859_1);

    assertThat(Scenes.problems(file))
        .extracting(Problem::line, Problem::path, Problem::message)
        .containsExactly(
            tuple(2, "entities[0].id", "This is not UTF-8. Save the file as UTF-8 or UTF-16."));
  }

  private static Object sorted(Object tree, Comparator<String> order) {
    if (tree instanceof Map<?, ?> object) {
      Map<String, Object> copy = new TreeMap<>(order);
      object.forEach((key, value) -> copy.put((String) key, sorted(value, order)));
      return copy;
    }
    return tree instanceof List<?> array
        ? array.stream().map(element -> sorted(element, order)).toList()
        : tree;
  }

  private static String spawned(byte[] file) throws IOException {
    DungeonWorld world = DungeonWorld.create();
    List<String> lines = new ArrayList<>();
    for (Entity root : Scenes.read(file).spawn(world).values()) {
      lines.add(world.describe(root));
      world.descendantsOf(root).forEach(entity -> lines.add(world.describe(entity)));
    }
    return lines + world.describe() + world.getScore() + world.getCamera();
  }
}
