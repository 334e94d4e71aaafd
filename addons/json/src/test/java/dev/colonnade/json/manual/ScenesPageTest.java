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
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads the examples that docs/scenes.md shows, from the page itself. */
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
  void theFirstExampleSpawnsABossAndAnotherSlime() throws IOException {
    Files.writeString(file, block("# Scenes", "jsonc"));

    // @start region=scene
    Scene scene = Scene.read(world, file);
    Entity boss = scene.spawn(world).get("boss");
    assertThat(world.getHealth(boss)).isEqualTo(new Health(30, 40));

    Entity another = world.instantiate(scene.prefab("slime").with(new Position(3, 4)));
    // @end

    assertThat(world.getPosition(boss)).isEqualTo(new Position(5, 0));
    assertThat(world.getHealth(another)).isEqualTo(new Health(10, 40));
    assertThat(world.entityCount()).isEqualTo(2);
  }

  @Test
  void theLargerExampleSpawnsWhatItsCommentsSay() throws IOException {
    Files.writeString(file, block("## A larger scene", "jsonc"));

    Entity boss = Scene.read(world, file).spawn(world).get("boss");

    assertThat(world.entityCount()).isEqualTo(3);
    assertThat(world.childrenOf(boss)).hasSize(1).allMatch(world::hasHostile);
    assertThat(world.chasesSources(boss)).hasSize(1).noneMatch(world::hasHostile);
    assertThat(world.isStunnedEnabled(boss)).isFalse();
    assertThat(world.getScore().points()).isEqualTo(100);
  }

  @Test
  void theExampleWithMistakesGivesTheMessageThatThePageShows() throws IOException {
    Files.writeString(
        file,
        block("# Scenes", "jsonc")
            .replace("\"points\": 30", "\"points\": 30.5")
            .replace("\"Position\"", "\"Postion\"")
            .replace("\"extends\": \"slime\"", "\"extends\": \"slim\""));

    String expected = block("## Mistakes", "text").strip().replace("cave.json", file.toString());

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

    assertThat(Files.readString(file)).isEqualTo(block("## Writing a world", "json"));
  }

  private static String block(String heading, String language) throws IOException {
    String page = Files.readString(Path.of("../../docs/scenes.md")).replace("\r\n", "\n");
    int start =
        page.indexOf("```" + language + "\n", page.indexOf(heading)) + language.length() + 4;
    return page.substring(start, page.indexOf("```", start));
  }
}
