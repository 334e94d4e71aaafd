package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.tests.model.access.Door;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Lists;
import dev.colonnade.tests.model.access.Single;
import dev.colonnade.tests.model.reference.ModelState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Compares what a tool reads through the dynamic API with the model. */
final class DoorAgreement {
  private final Door door;
  private final DynamicWorld dynamic;
  private final ModelState state;

  DoorAgreement(Lockstep both) {
    door = both.door;
    dynamic = door.dynamic();
    state = both.state();
  }

  /** Reading by name is slow, so this looks at a few living entities. */
  void check(List<Entity> sample) {
    for (Single single : Single.values()) {
      Record value = state.find(single);
      assertEquals(value, dynamic.getSingleton(door.typeOf(value)).toRecord());
    }
    door.queries()
        .forEach(
            (selection, query) ->
                assertEquals(
                    state.matching(selection),
                    Lists.of(query.entities()).stream().sorted().toList(),
                    selection::name));
    sample.forEach(this::checkEntity);
  }

  private void checkEntity(Entity entity) {
    List<DynamicType> types = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      if (state.find(entity, kind) != null) {
        types.add(door.type(kind));
        checkComponent(entity, kind);
      }
    }
    for (Link link : Link.values()) {
      if (!state.targets(entity, link).isEmpty()) {
        types.add(door.type(link));
      }
      checkEdges(entity, link);
    }
    types.sort(Comparator.comparing(DynamicType::name));
    assertEquals(types, dynamic.typesOf(entity), () -> "the types of " + entity);
  }

  private void checkComponent(Entity entity, Kind kind) {
    DynamicType type = door.type(kind);
    Record value = state.find(entity, kind);
    assertEquals(value, dynamic.get(entity, type).toRecord(), entity::toString);
    assertEquals(state.isEnabled(entity, kind), dynamic.isEnabled(entity, type), type::name);
    for (DynamicField field : type.fields()) {
      assertEquals(Door.leaf(value, field), dynamic.get(entity, field), field::name);
    }
  }

  private void checkEdges(Entity entity, Link link) {
    DynamicType type = door.type(link);
    Map<Entity, Record> edges = state.targets(entity, link);
    assertEquals(List.copyOf(edges.keySet()), Lists.of(dynamic.targets(entity, type)), type::name);
    assertEquals(state.sources(entity, link), Lists.of(dynamic.sources(entity, type)), type::name);
    edges.forEach(
        (target, value) -> assertEquals(value, dynamic.getEdge(entity, target, type).toRecord()));
  }
}
