package dev.colonnade.tests.model.access;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.schema.Components.Account;
import java.util.List;
import java.util.Objects;

/** What a query shows of one entity. Whatever is absent is null. */
public record Row(Entity entity, List<Record> values, Edge edge) {
  public record Edge(Entity target, Record payload) {}

  /** A key with many ties and both signs. */
  public double sortKey() {
    return (values.get(0) instanceof Account it
                ? Long.hashCode(it.id())
                : Objects.hashCode(values.get(0)))
            % 5
        - 1.5;
  }

  /** A second key, which goes against the order of handles and still leaves ties. */
  public double tieBreaker() {
    return -(entity.index() % 3);
  }
}
