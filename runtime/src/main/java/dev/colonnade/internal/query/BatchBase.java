package dev.colonnade.internal.query;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries a generated batch's scan without showing it to users. */
public abstract class BatchBase {
  @Nullable BatchScan scan;

  protected BatchBase() {}

  // Static and with a parameter, so that it cannot clash with the name of a query's method.
  protected static BatchScan scanOf(BatchBase batch) {
    return Objects.requireNonNull(batch.scan);
  }
}
