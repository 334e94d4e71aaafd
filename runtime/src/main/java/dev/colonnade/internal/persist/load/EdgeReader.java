package dev.colonnade.internal.persist.load;

import dev.colonnade.FieldKind;
import dev.colonnade.internal.persist.format.Decoder;
import dev.colonnade.internal.persist.format.Format;
import dev.colonnade.internal.persist.format.SavedType;
import dev.colonnade.internal.util.LongList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the edges of one relation after another. */
final class EdgeReader {
  private final Decoder in;
  private final SavedSlots slots;
  private final Map<SavedType, List<long[]>> sourcesByType = new HashMap<>();
  // By slot, the last source that had an edge to it. Sources are numbered across all relations.
  private final long[] lastSource;
  private long sourceCount;

  EdgeReader(Decoder in, List<SavedTable> tables, SavedSlots slots) {
    this.in = in;
    this.slots = slots;
    for (SavedTable table : tables) {
      for (SavedType type : table.relations()) {
        sourcesByType.computeIfAbsent(type, unused -> new ArrayList<>()).add(table.handles());
      }
    }
    lastSource = new long[sourcesByType.isEmpty() ? 0 : slots.limit];
  }

  SavedEdges read(SavedType type) throws IOException {
    LongList owners = new LongList();
    for (long[] handles : sourcesByType.getOrDefault(type, Collections.emptyList())) {
      owners.addAll(handles, 0, handles.length);
    }
    int[] degrees = (int[]) in.readArray(FieldKind.INT, owners.size());
    int count = sum(type, degrees);
    int[] targetSlots = (int[]) in.readArray(FieldKind.INT, count);
    long[] sources = new long[count];
    long[] targets = new long[count];
    for (int owner = 0, edge = 0; owner < degrees.length; owner++) {
      sourceCount++;
      for (int end = edge + degrees[owner]; edge < end; edge++) {
        sources[edge] = owners.get(owner);
        targets[edge] = target(type, targetSlots[edge]);
      }
    }
    int[] incoming = readIncomingOrder(type, count);
    return new SavedEdges(sources, targets, incoming, SavedRows.read(in, type, count));
  }

  private long target(SavedType type, int slot) throws IOException {
    if (slot < 0 || slot >= slots.limit || slots.living()[slot] == 0) {
      throw Format.damaged("an edge of " + type.name + " leads to no living entity");
    }
    if (lastSource[slot] == sourceCount) {
      throw Format.damaged("it holds an edge of " + type.name + " twice");
    }
    lastSource[slot] = sourceCount;
    return slots.living()[slot];
  }

  private int[] readIncomingOrder(SavedType type, int count) throws IOException {
    int[] order = (int[]) in.readArray(FieldKind.INT, count);
    boolean[] seen = new boolean[count];
    for (int edge : order) {
      if (edge < 0 || edge >= count || seen[edge]) {
        throw Format.damaged("the order of the edges of " + type.name + " leaves one out");
      }
      seen[edge] = true;
    }
    return order;
  }

  private static int sum(SavedType type, int[] degrees) throws IOException {
    int sum = 0;
    for (int degree : degrees) {
      if (degree < 1 || degree > Format.MOST_EDGES - sum) {
        throw Format.damaged("a source of " + type.name + " has " + degree + " edges");
      }
      sum += degree;
    }
    return sum;
  }
}
