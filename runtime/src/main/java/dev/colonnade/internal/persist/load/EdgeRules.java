package dev.colonnade.internal.persist.load;

import dev.colonnade.internal.persist.format.Format;
import dev.colonnade.internal.storage.Handles;
import java.io.IOException;
import java.util.Arrays;

/** Checks saved edges against what their relation demands today. */
final class EdgeRules {
  private EdgeRules() {}

  static void requireExclusive(SavedEdges edges, String relation) throws IOException {
    long[] sources = edges.sources();
    for (int edge = 1; edge < sources.length; edge++) {
      if (sources[edge] == sources[edge - 1]) {
        throw new IOException(
            relation
                + " is exclusive, but the save gives "
                + Handles.text(sources[edge])
                + " several targets. Give the exclusive relation a new name, then drop the saved"
                + " edges or migrate them to a relation that is not exclusive.");
      }
    }
  }

  /** Throws if following exclusive edges from any entity comes back to it. */
  static void requireNoCycle(SavedEdges edges, int slots) throws IOException {
    int[] parents = new int[slots];
    Arrays.fill(parents, -1);
    for (int edge = 0; edge < edges.sources().length; edge++) {
      parents[Handles.index(edges.sources()[edge])] = Handles.index(edges.targets()[edge]);
    }
    // Each climb marks its slots and ends at a root or a mark, so that all of them take linear
    // time.
    int[] climbs = new int[slots];
    for (int climb = 1; climb <= slots; climb++) {
      int slot = climb - 1;
      for (; slot >= 0 && climbs[slot] == 0; slot = parents[slot]) {
        climbs[slot] = climb;
      }
      if (slot >= 0 && climbs[slot] == climb) {
        throw Format.damaged("the entity in slot " + slot + " is its own ancestor");
      }
    }
  }
}
