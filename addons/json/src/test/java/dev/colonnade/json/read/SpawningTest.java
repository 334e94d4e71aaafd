package dev.colonnade.json.read;

import static dev.colonnade.json.read.Scenes.bytes;
import static dev.colonnade.json.read.Scenes.read;
import static dev.colonnade.json.read.Scenes.withComponents;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.Schema;
import dev.colonnade.json.Scene;
import dev.colonnade.json.read.Dungeon.Camera;
import dev.colonnade.json.read.Dungeon.Position;
import dev.colonnade.json.read.Dungeon.Score;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpawningTest {
  @Schema(Position.class)
  interface Cellar {}

  private final DungeonWorld world = DungeonWorld.create();
  private final CellarWorld cellar = CellarWorld.create();

  @Test
  void readingChangesNothingAndLeavesTheStreamOpen() throws IOException {
    String before = world.describe();
    InputStream in = new BufferedInputStream(new ByteArrayInputStream(bytes(Scenes.sample())));

    Scene.read(world, in);

    assertThat(world.describe()).isEqualTo(before);
    assertThat(world.getScore()).isEqualTo(new Score(0, 1000));
    assertThat(in.read()).isEqualTo(-1);
  }

  @Test
  void eachSpawnGivesNewEntitiesByIdInTheirOrder() throws IOException {
    Scene scene =
        read(
            """
            {'entities': [{'children': [{'id': 'z', 'components': {'Ai': {'foe': 'a'}}}]},
                          {'id': 'a'}]}""");

    Map<String, Entity> first = scene.spawn(world);
    Map<String, Entity> second = scene.spawn(world);

    assertThat(first.keySet()).containsExactly("z", "a");
    assertThat(second.values()).doesNotContainAnyElementsOf(first.values());
    assertThat(world.getAi(first.get("z")).foe()).isEqualTo(first.get("a"));
    assertThat(world.getAi(second.get("z")).foe()).isEqualTo(second.get("a"));
  }

  @Test
  void aSingletonKeepsWhatTheSceneLeavesOutAsItIsAtTheSpawn() throws IOException {
    Scene scene =
        read("{'singletons': {'Camera': {'follows': 'it'}}, 'entities': [{}, {'id': 'it'}]}");
    world.setCamera(world.spawn(), 4);

    Entity it = scene.spawn(world).get("it");

    assertThat(world.getCamera()).isEqualTo(new Camera(it, 4));
  }

  @Test
  void aSingletonThatIsRefusedAtTheSpawnChangesNothing() throws IOException {
    Scene scene =
        read(
            "{'singletons': {'Camera': {'zoom': 2}, 'Score': {'points': 2000}}, 'entities': [{}]}");
    String before = world.describe();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> scene.spawn(world))
        .withMessageContaining("more points than the best");
    assertThat(world.describe()).isEqualTo(before);
    assertThat(world.getCamera().zoom()).isZero();

    world.setScore(0, 5000);
    scene.spawn(world);
    assertThat(world.getScore()).isEqualTo(new Score(2000, 5000));
  }

  @Test
  void aSceneSpawnsInAnotherSchemaThatHasItsTypes() throws IOException {
    Entity it = read(withComponents("'Position': {'x': 3}")).spawn(cellar).get("it");

    assertThat(cellar.getPosition(it)).isEqualTo(new Position(3, 0));
  }

  @Test
  void aWorldThatLacksATypeIsRefusedAndUnchanged() throws IOException {
    Scene component = read(withComponents("'Hostile': {}"));
    Scene singleton = read("{'entities': [{}], 'singletons': {'Score': {}}}");
    String before = cellar.describe();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> component.spawn(cellar))
        .withMessageContaining("Hostile");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> singleton.spawn(cellar))
        .withMessageContaining("Score");
    assertThat(cellar.describe()).isEqualTo(before);
  }

  @Test
  void aBaseWithATypeThatTheWorldLacksIsRefused() throws IOException {
    Scene base = read("{}", read("{'prefabs': {'a': {'components': {'Hostile': {}}}}}"));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scene.read(cellar, new ByteArrayInputStream(bytes("{}")), base))
        .withMessageContaining("Hostile");
  }

  @Test
  void aMissingFileIsAnOrdinaryFailure(@TempDir Path folder) {
    assertThatThrownBy(() -> Scene.read(world, folder.resolve("none.json")))
        .isInstanceOf(NoSuchFileException.class);
  }
}
