package dev.colonnade.json.writing;

import static dev.colonnade.json.writing.Texts.listOf;
import static dev.colonnade.json.writing.Texts.written;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Entity;
import dev.colonnade.json.Scene;
import dev.colonnade.json.internal.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class SelectionsTest {
  private final ZooWorld world = ZooWorld.create();
  private final Entity outsider = world.spawn();
  private final Entity hunter = world.spawn();
  private final Entity cub = world.spawn();

  @Test
  void unlistedParentsChildrenTargetsAndSingletonsLeaveNoTrace() throws IOException {
    world.attach(hunter, outsider);
    world.attach(world.spawn(), hunter);
    world.attach(cub, hunter);
    world.addChases(hunter, cub, 2, outsider);
    world.addLikes(hunter, outsider);
    world.addChases(cub, outsider, 1, hunter);
    world.setScore(1, hunter);

    assertThat(written(world, List.of(cub, hunter)))
        .isEqualTo(
            """
            {
              "entities": [
                {
                  "relations": {
                    "Chases": [
                      { "target": "e1", "value": { "speed": 2.0, "helper": null } }
                    ]
                  },
                  "children": [
                    {
                      "id": "e1"
                    }
                  ]
                }
              ]
            }
            """);
  }

  @Test
  void aDeadOrRepeatedEntityIsRefusedBeforeAByteIsWritten() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.destroy(outsider);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scene.write(world, listOf(List.of(cub, outsider)), out))
        .withMessageContaining(outsider + " is not alive");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scene.write(world, listOf(List.of(cub, hunter, cub)), out))
        .withMessageContaining(cub + " twice");
    assertThat(out.size()).isZero();
  }

  @Test
  void aValueThatCannotDoWithoutAnUnlistedEntityIsRefused() {
    world.addLeash(cub, outsider);

    assertThatIllegalStateException()
        .isThrownBy(() -> written(world, List.of(cub)))
        .withMessageContainingAll("Leash of " + cub, "unlisted");
  }

  @Test
  void aFewEntitiesOfAWorldThatIsTooLargeForASceneAreWritten() throws IOException {
    world.addTag(cub, 7);
    while (world.entityCount() <= Limits.ENTITIES) {
      world.spawn();
    }

    assertThat(written(world, List.of(cub))).contains("\"Tag\": { \"number\": 7 }");
  }
}
