package dev.colonnade.json.internal.read.build;

import dev.colonnade.json.internal.read.text.Problems;
import java.util.Arrays;
import java.util.List;

/**
 * Checks the parents that are given as a {@code ChildOf} relation. Only a root can take one, since
 * the others have theirs, so any cycle runs from root to root.
 */
final class Parents {
  private static final int NONE = -1;

  private final Problems problems;
  private final int[] positions;

  // For each root: the root whose tree holds its parent, and the token that says so.
  private final int[] above;
  private final int[] tokens;

  Parents(List<Placement> roots, Problems problems) {
    this.problems = problems;
    positions = roots.stream().mapToInt(Placement::position).toArray();
    above = new int[positions.length];
    tokens = new int[positions.length];
    Arrays.fill(above, NONE);
  }

  void attach(int child, int parent, int at) {
    int root = Arrays.binarySearch(positions, child);
    if (root < 0) {
      problems.add(at, "This is among \"children\", so it has a parent. Remove the \"ChildOf\".");
      return;
    }
    int found = Arrays.binarySearch(positions, parent);
    above[root] = found >= 0 ? found : -found - 2;
    tokens[root] = at;
  }

  void reportCycles() {
    // The number of the climb that first reached each root, from 1.
    int[] climbs = new int[above.length];
    for (int start = 0; start < above.length; start++) {
      int root = start;
      int last = start;
      while (root != NONE && climbs[root] == 0) {
        climbs[root] = start + 1;
        last = root;
        root = above[root];
      }
      if (root != NONE && climbs[root] == start + 1) {
        problems.add(
            tokens[last], "This closes a cycle of parents. An entity cannot be its own ancestor.");
      }
    }
  }
}
