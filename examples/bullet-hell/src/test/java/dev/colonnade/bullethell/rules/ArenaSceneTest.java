package dev.colonnade.bullethell.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.bullethell.data.Ammo;
import dev.colonnade.bullethell.data.ArenaWorld;
import dev.colonnade.bullethell.data.Barrage;
import dev.colonnade.bullethell.data.Controls;
import dev.colonnade.bullethell.data.Pattern;
import dev.colonnade.bullethell.data.WarshipQuery;
import dev.colonnade.json.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArenaSceneTest {
  private static final Path SCHEMA = Path.of("src/main/resources/arena.schema.json");

  private static final String DUEL =
      """
      {
        "prefabs": { "body": { "components": { "Position": {}, "Velocity": {}, "Heading": {} } } },
        "entities": [
          { "extends": "body", "components": { "Pilot": {} } },
          { "extends": "body",
            "components": { "Patrol": { "orbit": 300, "degrees": 90 }, "Hull": { "points": 5 } },
            "children": [{ "extends": "body", "components": { "Barrage": { "pattern": "ARCS" } } }] }
        ],
        "singletons": { "Waves": { "ticksApart": 10, "safeDistance": 200 } }
      }
      """;

  @TempDir Path folder;

  @Test
  void aLostCarrierReturnsAsTheSceneGaveItWithItsTurretsAboard() throws IOException {
    try (Simulation simulation = start(DUEL)) {
      ArenaWorld world = simulation.world();
      WarshipQuery ships = new WarshipQuery(world);
      Entity lost = ships.entities().get(0);
      world.hullRef(lost).points(1);
      world.destroy(lost);

      playUntilAWave(simulation);

      assertThat(ships.count()).isOne();
      Entity carrier = ships.entities().get(0);
      Entity turret = world.childrenOf(carrier).get(0);
      assertThat(world.getHull(carrier).points()).isEqualTo(5);
      assertThat(world.getPosition(carrier).y()).isEqualTo(300);
      assertThat(world.getPosition(turret)).isEqualTo(world.getPosition(carrier));
      assertThat(world.getBarrage(turret)).isEqualTo(new Barrage(Pattern.ARCS, Ammo.ROSE));
    }
  }

  @Test
  void noCarrierReturnsWithinTheScenesSafeDistance() throws IOException {
    try (Simulation simulation = start(DUEL.replace("200", "400"))) {
      WarshipQuery ships = new WarshipQuery(simulation.world());
      simulation.world().destroy(ships.entities().get(0));

      playUntilAWave(simulation);

      assertThat(ships.isEmpty()).isTrue();
    }
  }

  @Test
  void aPatrolWithoutAnOrbitIsReportedBeforeTheGameStarts() {
    assertThatThrownBy(() -> start(DUEL.replace("300", "0")))
        .hasMessageContaining("duel.json")
        .cause()
        .hasMessageContaining("The orbit must be more than 0");
  }

  @Test
  void theSchemaBesideTheSceneDescribesTodaysComponents() throws IOException {
    ByteArrayOutputStream current = new ByteArrayOutputStream();
    Scene.writeSchema(ArenaWorld.create(), current);
    if (Boolean.getBoolean("golden.rewrite")) {
      Files.write(SCHEMA, current.toByteArray());
    }

    assertThat(Files.readString(SCHEMA))
        .as("Run with -Dgolden.rewrite to update %s", SCHEMA)
        .isEqualToNormalizingNewlines(current.toString(UTF_8));
  }

  private Simulation start(String scene) throws IOException {
    return new Simulation(Files.writeString(folder.resolve("duel.json"), scene).toUri().toURL());
  }

  /** Stops early if a carrier appears, before any system has moved it. */
  private static void playUntilAWave(Simulation simulation) {
    WarshipQuery ships = new WarshipQuery(simulation.world());
    for (int tick = 0; tick < 10 && ships.isEmpty(); tick++) {
      simulation.tick(Controls.IDLE);
    }
  }
}
