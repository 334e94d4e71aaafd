// Frozen with release 0.2.0. Never change this file.
package tour;

import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.dynamic.DynamicWorld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * All that a world's entities hold, as text that does not depend on handles or rows. A root goes by
 * its name, and a child by its parent and its place among the children.
 */
final class Census {
  private final GameWorld world;
  private final DynamicWorld door;
  private final Map<Entity, String> labels = new LinkedHashMap<>();

  private Census(GameWorld world) {
    this.world = world;
    door = DynamicWorld.of(world);
    List<Entity> roots = new ArrayList<>();
    door.query(List.of(), List.of(door.type("ChildOf"))).entities().forEach(roots::add);
    roots.sort(Comparator.comparing(root -> world.getName(root).text()));
    roots.forEach(root -> label(root, world.getName(root).text()));
  }

  static String of(GameWorld world) {
    Census census = new Census(world);
    return census.labels.keySet().stream().map(census::describe).collect(Collectors.joining());
  }

  private void label(Entity entity, String label) {
    labels.put(entity, label);
    int place = 0;
    for (Entity child : world.childrenOf(entity)) {
      label(child, label + "/" + place++);
    }
  }

  private String describe(Entity entity) {
    StringBuilder text = new StringBuilder(labels.get(entity)).append(':');
    for (DynamicType type : door.types()) {
      if (type.kind() == DynamicType.Kind.COMPONENT
          && door.has(entity, type)
          && !type.name().equals("Name")) {
        boolean off = type.isEnableable() && !door.isEnabled(entity, type);
        text.append(off ? " !" : " ").append(describe(door.get(entity, type)));
      }
    }
    for (DynamicType type : door.types()) {
      if (type.kind() == DynamicType.Kind.RELATION && !type.name().equals("ChildOf")) {
        for (Entity target : door.targets(entity, type)) {
          text.append(' ')
              .append(describe(door.getEdge(entity, target, type)))
              .append('>')
              .append(labels.get(target));
        }
      }
    }
    return text.append('\n').toString();
  }

  private String describe(DynamicValue value) {
    return value.type().fields().stream()
        .map(field -> describeField(value.get(field)))
        .collect(Collectors.joining(" ", value.type().name() + "(", ")"));
  }

  private String describeField(Object value) {
    if (value instanceof Entity entity) {
      return entity.equals(Entity.NONE) ? "nobody" : labels.get(entity);
    }
    return value instanceof int[] array ? Arrays.toString(array) : String.valueOf(value);
  }
}
