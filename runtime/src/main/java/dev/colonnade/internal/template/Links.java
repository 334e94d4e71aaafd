package dev.colonnade.internal.template;

import dev.colonnade.internal.storage.column.Catalog;

/**
 * A {@link Template}'s edges of one relation. Each source's are in its order.
 *
 * @param sources each edge's source, as a position
 * @param targets each edge's target
 * @param incoming all edges, such that each target's are in its order; or none if they already are
 * @param payloads each edge's value
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record Links(int[] sources, int[] targets, int[] incoming, Values payloads) {
  public Links {
    int inOrder = 0;
    while (inOrder < incoming.length && incoming[inOrder] == inOrder) {
      inOrder++;
    }
    incoming = inOrder == incoming.length ? new int[0] : incoming;
  }

  public int typeIn(Catalog catalog) {
    return catalog.idOf(payloads.column.layout, "The prefab");
  }
}
