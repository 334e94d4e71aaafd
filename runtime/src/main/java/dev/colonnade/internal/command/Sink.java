package dev.colonnade.internal.command;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.spi.ChangeSink;

/** A {@link ChangeSink} of a known schema. */
public interface Sink extends ChangeSink {
  Catalog catalog();
}
