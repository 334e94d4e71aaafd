package dev.colonnade.internal.schedule;

import dev.colonnade.EntityQuery;
import dev.colonnade.World;
import dev.colonnade.internal.query.BatchScan;
import dev.colonnade.internal.query.Batches;
import dev.colonnade.spi.SystemSpec.BatchSource;

/**
 * The query behind a batch system, in one world.
 *
 * @param <Q> the generated query
 */
final class BoundBatches<Q extends EntityQuery> {
  final Q query;
  private final BatchSource<Q> source;

  BoundBatches(BatchSource<Q> source, World world) {
    this.source = source;
    query = source.query().apply(world);
  }

  /** {@return a new batch} Call it as a system starts, when asking for batches is no sync point. */
  Object batchOn(BatchScan scan) {
    return ((Batches<?>) source.batches().apply(query)).batchOn(scan);
  }
}
