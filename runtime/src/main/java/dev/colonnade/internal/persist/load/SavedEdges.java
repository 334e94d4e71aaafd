package dev.colonnade.internal.persist.load;

import dev.colonnade.internal.persist.format.Format;
import dev.colonnade.internal.storage.Handles;
import java.io.IOException;
import java.util.Arrays;

/**
 * The edges of one saved relation, by number. Each source's edges are adjacent, and in its order.
 *
 * @param sources each edge's source
 * @param targets each edge's target
 * @param incoming every edge's number, such that each target's edges come in its order
 * @param payloads each edge's value
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
record SavedEdges(long[] sources, long[] targets, int[] incoming, SavedRows payloads) {
  void requireExclusive(String relation) throws IOException {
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
  void requireNoCycle(int slots) throws IOException {
    int[] parents = new int[slots];
    Arrays.fill(parents, -1);
    for (int edge = 0; edge < sources.length; edge++) {
      parents[Handles.index(sources[edge])] = Handles.index(targets[edge]);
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
