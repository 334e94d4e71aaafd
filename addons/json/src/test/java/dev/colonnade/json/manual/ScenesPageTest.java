package dev.colonnade.json.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Relation;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.json.Scene;
import dev.colonnade.json.SceneException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads the example that docs/scenes.md shows, from the page itself. */
class ScenesPageTest {
  @Component
  record Position(float x, float y) {}

  @Component
  record Health(int points, int most) {}

  @Component
  record Hostile() {}

  @Component(enableable = true)
  record Stunned() {}

  @Relation(exclusive = true)
  record Chases(float speed) {}

  @Singleton
  record Score(int points) {}

  @Schema({Position.class, Health.class, Hostile.class, Stunned.class, Chases.class, Score.class})
  interface Cave {}

  private final CaveWorld world = CaveWorld.create();
  private Path file;

  @BeforeEach
  void placeFile(@TempDir Path folder) {
    file = folder.resolve("cave.json");
  }

  @Test
  void theExampleSpawnsWhatThePageSays() throws IOException {
    Files.writeString(file, block("jsonc"));

    // @start region=scene
    Scene scene = Scene.read(world, file);
    Map<String, Entity> ids = scene.spawn(world);
    assertThat(world.getHealth(ids.get("boss"))).isEqualTo(new Health(30, 40));

    Entity another = world.instantiate(scene.prefab("slime").with(new Position(3, 4)));
    // @end

    assertThat(world.hasHostile(another)).isTrue();
    assertThat(world.entityCount()).isEqualTo(4);
    assertThat(world.chasesSources(ids.get("boss"))).hasSize(1).noneMatch(world::hasHostile);
    assertThat(world.isStunnedEnabled(ids.get("boss"))).isFalse();
    assertThat(world.getScore().points()).isEqualTo(100);
  }

  @Test
  void theExampleWithMistakesGivesTheMessageThatThePageShows() throws IOException {
    Files.writeString(
        file,
        block("jsonc")
            .replace("\"points\": 30", "\"points\": 30.5")
            .replace("\"Position\"", "\"Postion\"")
            .replace("\"target\": \"boss\"", "\"target\": \"bos\""));

    String expected = block("text").strip().replace("cave.json", file.toString());

    assertThatExceptionOfType(SceneException.class)
        .isThrownBy(() -> Scene.read(world, file))
        .satisfies(e -> assertThat(e.getMessage()).isEqualTo(expected));
  }

  @Test
  void aWorldIsWrittenAsThePageShows() throws IOException {
    // @start region=scene-write
    Entity king = world.spawn();
    world.add(king, new Health(30, 40));
    Entity guard = world.spawn();
    world.add(guard, new Position(5, 0));
    world.addChases(guard, king, 2);

    try (OutputStream out = Files.newOutputStream(file)) {
      Scene.write(world, out);
    }
    // @end

    assertThat(Files.readString(file)).isEqualTo(block("json"));
  }

  private static String block(String language) throws IOException {
    String page = Files.readString(Path.of("../../docs/scenes.md")).replace("\r\n", "\n");
    int start = page.indexOf("```" + language + "\n") + language.length() + 4;
    return page.substring(start, page.indexOf("```", start));
  }
}
