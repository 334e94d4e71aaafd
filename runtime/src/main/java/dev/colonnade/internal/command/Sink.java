package dev.colonnade.internal.command;

import dev.colonnade.EntityList;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.template.Template;
import dev.colonnade.spi.ChangeSink;
import org.jspecify.annotations.Nullable;

/** A {@link ChangeSink} of a known schema. */
public interface Sink extends ChangeSink {
  Catalog catalog();

  /**
   * Makes an instance of a template.
   *
   * @param handles an empty list that receives the handles, or null
   * @return the first handle, or 0 if there is none or the command was dropped
   */
  long instantiate(Template template, @Nullable EntityList handles);
}
