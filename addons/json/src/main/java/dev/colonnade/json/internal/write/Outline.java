package dev.colonnade.json.internal.write;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import java.util.ArrayList;
import java.util.List;

/**
 * Where each entity goes in the file. Roots go by ascending handle, with their children inside
 * them. A child that would lie too deep starts again at the top, after its root.
 */
final class Outline {
  /** The generations that one entry of "entities" holds, its own among them. */
  private static final int GENERATIONS = 12;

  private final Selection selection;
  private final List<Entity> tops = new ArrayList<>();
  private final EntityList inFileOrder = new EntityList();

  Outline(Selection selection) {
    this.selection = selection;
    List<Entity> roots = new ArrayList<>();
    for (Entity entity : selection.entities()) {
      if (selection.parentOf(entity).equals(Entity.NONE)) {
        roots.add(entity);
      }
    }
    roots.sort(null);
    for (Entity root : roots) {
      tops.add(root);
      for (int next = tops.size() - 1; next < tops.size(); next++) {
        place(tops.get(next), 0);
      }
    }
  }

  /** Whether an entity with so many others around it has its children inside it. */
  static boolean holdsChildren(int depth) {
    return depth + 1 < GENERATIONS;
  }

  /** The entries of "entities". */
  List<Entity> tops() {
    return tops;
  }

  EntityList inFileOrder() {
    return inFileOrder;
  }

  private void place(Entity entity, int depth) {
    inFileOrder.add(entity);
    for (Entity child : selection.childrenOf(entity)) {
      if (holdsChildren(depth)) {
        place(child, depth + 1);
      } else {
        tops.add(child);
      }
    }
  }
}
