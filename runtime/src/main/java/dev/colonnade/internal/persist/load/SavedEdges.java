package dev.colonnade.internal.persist.load;

import dev.colonnade.internal.persist.format.Format;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Tree;
import dev.colonnade.internal.template.Links;
import dev.colonnade.internal.template.Values;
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
  Links toLinks(Values values, SavedSlots slots) {
    return new Links(
        Arrays.stream(sources).mapToInt(slots::positionOf).toArray(),
        Arrays.stream(targets).mapToInt(slots::positionOf).toArray(),
        incoming,
        values);
  }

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
    int slot = Tree.findCycle(parents);
    if (slot >= 0) {
      throw Format.damaged("the entity in slot " + slot + " is its own ancestor");
    }
  }
}
