package dev.colonnade.internal.storage;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.internal.storage.column.Catalog;

/** Reads the {@link dev.colonnade.ChildOf} edges as a forest, without recursion. */
public final class Tree {
  private final Edges edges;

  Tree(Relations relations) {
    edges = relations.of(Catalog.CHILD_OF);
  }

  /** {@return an entity's parent, or 0} */
  public long parent(long child) {
    int edge = edges.first(child, Edges.OUT);
    return edge == 0 ? 0 : edges.target(edge);
  }

  public EntityList ancestors(long entity, EntityList into) {
    into.clear();
    for (long at = parent(entity); at != 0; at = parent(at)) {
      into.add(new Entity(at));
    }
    return into;
  }

  public EntityList descendants(long root, EntityList into) {
    into.clear();
    for (long at = following(root, root); at != 0; at = following(at, root)) {
      into.add(new Entity(at));
    }
    return into;
  }

  /** {@return whether attaching would make an entity its own ancestor} */
  public boolean closesCycle(long child, long parent) {
    // A path from the parent up to the child is no longer than the child's subtree is large, so
    // stepping through both at once keeps a deep chain linear from whichever end it is built.
    long down = child;
    for (long up = parent; up != 0 && down != 0; up = parent(up)) {
      if (up == child) {
        return true;
      }
      down = following(down, child);
    }
    return false;
  }

  /** {@return a node that is its own ancestor, or -1} A root's parent is -1. */
  public static int findCycle(int[] parents) {
    // Each climb marks its nodes and ends at a root or a mark, so all of them take linear time.
    int[] climbs = new int[parents.length];
    for (int climb = 1; climb <= parents.length; climb++) {
      int node = climb - 1;
      for (; node >= 0 && climbs[node] == 0; node = parents[node]) {
        climbs[node] = climb;
      }
      if (node >= 0 && climbs[node] == climb) {
        return node;
      }
    }
    return -1;
  }

  /** {@return the entity after one in a depth-first walk of a subtree, or 0} */
  private long following(long entity, long root) {
    int edge = edges.first(entity, Edges.IN);
    for (long at = entity; edge == 0 && at != root; at = parent(at)) {
      edge = edges.after(edges.first(at, Edges.OUT), Edges.IN);
    }
    return edge == 0 ? 0 : edges.source(edge);
  }
}
