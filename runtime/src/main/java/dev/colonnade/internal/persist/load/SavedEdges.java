package dev.colonnade.internal.persist.load;

/**
 * The edges of one saved relation, by number. Each source's edges are adjacent, and in its order.
 *
 * @param sources each edge's source
 * @param targets each edge's target
 * @param incoming every edge's number, such that each target's edges come in its order
 * @param payloads each edge's value
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
record SavedEdges(long[] sources, long[] targets, int[] incoming, SavedRows payloads) {}
