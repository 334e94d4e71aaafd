package dev.colonnade.json.writing;

import static dev.colonnade.json.writing.Texts.spawned;
import static dev.colonnade.json.writing.Texts.written;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.json.Scene;
import dev.colonnade.json.SceneException;
import dev.colonnade.json.internal.Limits;
import dev.colonnade.json.writing.Zoo.Body;
import dev.colonnade.json.writing.Zoo.Box;
import dev.colonnade.json.writing.Zoo.Vec2;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritingTest {
  private final ZooWorld world = ZooWorld.create();
  private final Entity first = world.spawn();

  @Test
  void eachComponentEdgeAndSingletonGetsALineAndOnlyWhatIsReferredToGetsAnId() throws IOException {
    Entity child = world.spawn();
    Entity hunter = world.spawn();
    world.attach(child, first);
    world.attach(world.spawn(), first);
    world.addStunned(first);
    world.setStunnedEnabled(first, false);
    world.add(first, new Body(new Vec2(0.1f, -0f), new Box(new Vec2(1, 2), new Vec2(3, 4)), 5));
    world.addLoot(child, List.of("雪😀", "a\nb"));
    world.addPosition(hunter, Float.NaN, 1.0E10f);
    world.addChases(hunter, child, 2, Entity.NONE);
    world.addLikes(hunter, hunter);
    world.addLikes(hunter, child);
    world.setScore(Long.MAX_VALUE, hunter);

    assertThat(written(world))
        .isEqualTo(
            """
            {
              "entities": [
                {
                  "components": {
                    "Body": { "at": { "x": 0.1, "y": -0.0 }, "bounds": \
            { "min": { "x": 1.0, "y": 2.0 }, "max": { "x": 3.0, "y": 4.0 } }, "mass": 5 },
                    "Stunned": {}
                  },
                  "disabled": ["Stunned"],
                  "children": [
                    {
                      "id": "e1",
                      "components": {
                        "Loot": { "drops": ["雪😀", "a\\nb"] }
                      }
                    },
                    {}
                  ]
                },
                {
                  "id": "e2",
                  "components": {
                    "Position": { "x": "NaN", "y": 1.0E10 }
                  },
                  "relations": {
                    "Chases": [
                      { "target": "e1", "value": { "speed": 2.0, "helper": null } }
                    ],
                    "Likes": [
                      { "target": "e2" },
                      { "target": "e1" }
                    ]
                  }
                }
              ],
              "singletons": {
                "Score": { "points": 9223372036854775807, "leader": "e2" }
              }
            }
            """);
  }

  @Test
  void aFloatThatJdk17PrintsWithExtraDigitsIsWrittenWithTheFewest() throws IOException {
    world.addPosition(first, Float.parseFloat("1.1E10"), 0);

    assertThat(written(world)).contains("\"x\": 1.1E10,");
  }

  @Test
  void transientTypesAndFieldsAreLeftOutAndGiveNoEntityAnId() throws IOException {
    world.addCached(first, 7, new Object(), first);
    world.addSelected(first);
    world.addSees(first, first);
    world.setAudio(new Object());

    assertThat(written(world))
        .contains("\"Cached\": { \"key\": 7 }")
        .doesNotContain("Selected", "Sees", "Audio", "\"id\"", "relations");
  }

  @Test
  void aSingletonIsLeftOutOnlyWhileItHasDefaultsThatItsConstructorRefuses() throws IOException {
    assertThat(written(world)).doesNotContain("Rules");

    world.setRules(3);
    assertThat(written(world)).contains("\"Rules\": { \"lives\": 3 }");

    world.rulesRef().lives(-1);
    assertThatIllegalStateException()
        .isThrownBy(() -> written(world))
        .withMessageContainingAll("singleton Rules", "There must be a life");
  }

  @Test
  void aStoredValueThatItsConstructorWouldAlterIsRefusedWithItsEntityAndField() {
    world.addHealth(first, 1);
    world.healthRef(first).points(-5);

    assertThatIllegalStateException()
        .isThrownBy(() -> written(world))
        .withMessageContainingAll("Health of " + first, "points");
  }

  @Test
  void aDeadHandleInARecordThatRefusesNoneIsReportedRatherThanWritten() {
    Entity holder = world.spawn();
    world.addLeash(first, holder);
    world.destroy(holder);

    assertThatIllegalStateException()
        .isThrownBy(() -> written(world))
        .withMessageContainingAll("Leash of " + first, "A leash needs a holder", "dead entity");
  }

  @Test
  void theLongestStringReadsBackAndALongerOneIsRefused() throws IOException {
    String longest = "x".repeat(Limits.STRING_LENGTH);
    world.addMaterial(first, longest, 0);
    assertThat(spawned(written(world), ZooWorld.create()).entityCount()).isOne();

    world.addMaterial(first, longest + "x", 0);
    assertThatIllegalStateException()
        .isThrownBy(() -> written(world))
        .withMessageContainingAll("Material.texture of " + first, "4,000,000");
  }

  @Test
  void aWorldTooLargeToReadBackIsRefused() {
    String texture = "x".repeat(Limits.STRING_LENGTH);
    for (long bytes = 0; bytes <= Limits.BYTES; bytes += texture.length()) {
      world.addMaterial(world.spawn(), texture, 0);
    }

    assertThatIllegalStateException()
        .isThrownBy(() -> Scene.write(world, OutputStream.nullOutputStream()))
        .withMessageContainingAll("268,435,456 bytes", "Use a save");
  }

  @Test
  void moreEntitiesThanASceneMayHoldAreRefusedBeforeAByteIsWritten() {
    for (int i = 0; i < Limits.ENTITIES; i++) {
      world.spawn();
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    assertThatIllegalStateException()
        .isThrownBy(() -> Scene.write(world, out))
        .withMessageContaining("2,000,000 entities");
    assertThat(out.size()).isZero();
  }

  @Test
  void whatAFailedWriteLeavesBehindDoesNotReadAsASmallerWorld() {
    for (int i = 0; i < 1_000; i++) {
      world.addHostile(world.spawn());
    }
    Entity last = world.spawn();
    world.addHealth(last, 1);
    world.healthRef(last).points(-5);
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    assertThatIllegalStateException().isThrownBy(() -> Scene.write(world, out));

    String partial = out.toString(UTF_8);
    assertThat(partial).contains("Hostile");
    assertThatThrownBy(() -> spawned(partial, world)).isInstanceOf(SceneException.class);
  }

  @Test
  void theStreamIsFlushedAndLeftOpen(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("scene.json");
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      Scene.write(world, out);
      assertThat(file).content().isEqualTo(written(world));
      out.write('x');
    }
    assertThat(file).content().endsWith("}\nx");
  }

  @Test
  void writingIsNoSyncPointSoCursorsStayValid() throws IOException {
    world.addHealth(first, 1);
    HealthRef health = world.healthRef(first);
    world.addHostile(first);

    assertThat(written(world)).contains("Hostile");

    assertThat(health.points()).isOne();
  }
}
