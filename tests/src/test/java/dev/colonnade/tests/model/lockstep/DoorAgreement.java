package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.FieldKind;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicValue;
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

  /** Reads every field that has bits from those of some handles that have its component. */
  void checkBits(List<Entity> handles) {
    long[] bits = new long[handles.size()];
    for (Kind kind : Kind.values()) {
      EntityList holders = new EntityList();
      handles.stream().filter(entity -> find(state, entity, kind) != null).forEach(holders::add);
      for (DynamicField field : door.type(kind).fields()) {
        if (field.kind() != FieldKind.STRING && field.kind() != FieldKind.REFERENCE) {
          dynamic.getBits(holders, field, bits);
          for (int i = 0; i < holders.size(); i++) {
            assertEquals(bitsOf(dynamic.get(holders.get(i), field), field), bits[i], field::name);
          }
        }
      }
    }
  }

  /** Reads some handles, alive or not, in a checkpoint that was made of a state. */
  void checkCheckpoint(Checkpoint checkpoint, ModelState then, List<Entity> handles) {
    for (Single single : Single.values()) {
      Record value = then.find(single);
      assertEquals(value, dynamic.getSingleton(checkpoint, door.typeOf(value)).toRecord());
    }
    for (Entity entity : handles) {
      for (Kind kind : Kind.values()) {
        DynamicValue value = dynamic.get(checkpoint, entity, door.type(kind));
        assertEquals(
            find(then, entity, kind),
            value == null ? null : value.toRecord(),
            () -> kind + " of " + entity + " in a checkpoint");
      }
    }
  }

  private static Record find(ModelState state, Entity entity, Kind kind) {
    return state.isAlive(entity) ? state.find(entity, kind) : null;
  }

  private static long bitsOf(Object value, DynamicField field) {
    return switch (field.kind()) {
      case BOOLEAN -> (Boolean) value ? 1 : 0;
      case CHAR -> (Character) value;
      case ENUM -> field.constants().indexOf(value);
      case ENTITY -> ((Entity) value).bits();
      case FLOAT, DOUBLE -> Double.doubleToLongBits(((Number) value).doubleValue());
      default -> ((Number) value).longValue();
    };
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
