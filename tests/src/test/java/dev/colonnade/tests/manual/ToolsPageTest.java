package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.dynamic.PrefabBuilder;
import dev.colonnade.tests.manual.Data.Body;
import dev.colonnade.tests.manual.Data.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The code of docs/tools.md. */
class ToolsPageTest {
  private final ArenaWorld world = ArenaWorld.create();

  @Test
  void toolListsAndEditsFieldsByName() {
    Entity ship = world.spawn();
    world.addBody(ship, 1, 2, "hull");
    List<String> lines = new ArrayList<>();

    // @start region=tools-edit
    DynamicWorld dynamic = DynamicWorld.of(world);
    DynamicType body = dynamic.type("Body");

    dynamic.set(ship, body.field("at", "x"), 5f);
    for (DynamicField field : body.fields()) {
      lines.add(field + " = " + dynamic.get(ship, field));
    }
    assertThat(lines).containsExactly("Body.at.x = 5.0", "Body.at.y = 2.0", "Body.label = hull");
    // @end
  }

  @Test
  void toolBuildsAPrefabFromDefaults() {
    DynamicWorld dynamic = DynamicWorld.of(world);
    DynamicType body = dynamic.type("Body");

    // @start region=tools-build
    PrefabBuilder builder = dynamic.newPrefab();
    Entity ship = builder.spawn();
    builder.add(ship, body.defaults().with(body.field("label"), "hull"));
    builder.addEdge(builder.spawn(), ship, dynamic.type("ChildOf").defaults());
    EntityPrefab prefab = builder.build();
    // @end

    Entity made = world.instantiate(prefab);
    assertThat(world.getBody(made)).isEqualTo(new Body(new Vec2(0, 0), "hull"));
    assertThat(world.childrenOf(made)).hasSize(1);
  }

  @Test
  void toolListsComponentsByType() {
    Entity ship = world.spawn();
    world.addHealth(ship, 3);
    List<String> lines = new ArrayList<>();
    // @start region=by-type
    for (ComponentType<?> type : world.componentTypes()) {
      if (world.has(ship, type)) {
        lines.add(type.name() + " = " + world.get(ship, type));
      }
    }
    // @end
    assertThat(lines).containsExactly("Health = Health[points=3]");
  }
}
