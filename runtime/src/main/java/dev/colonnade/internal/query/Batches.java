package dev.colonnade.internal.query;

import java.util.Iterator;
import java.util.function.Supplier;

/**
 * What a query's {@code batches()} returns. It is also where a system gets its batch, since the
 * generated class keeps its constructor to itself.
 *
 * @param <B> the generated batch type
 */
public final class Batches<B extends BatchBase> implements Iterable<B> {
  private final Matcher matcher;
  private final Runnable settle;
  private final Supplier<B> newBatch;

  public Batches(Matcher matcher, Runnable settle, Supplier<B> newBatch) {
    this.matcher = matcher;
    this.settle = settle;
    this.newBatch = newBatch;
  }

  /** {@return a batch that shows wherever a scan of this query stands} */
  public B batchOn(BatchScan scan) {
    B batch = newBatch.get();
    ((BatchBase) batch).scan = scan;
    return batch;
  }

  @Override
  public Iterator<B> iterator() {
    settle.run();
    BatchScan scan = new BatchScan(matcher, new Scan(matcher).start());
    matcher.exposeAll();
    scan.begin();
    B batch = batchOn(scan);
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return scan.hasNext();
      }

      @Override
      public B next() {
        scan.next();
        return batch;
      }
    };
  }
}
