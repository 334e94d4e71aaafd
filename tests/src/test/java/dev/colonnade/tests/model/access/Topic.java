package dev.colonnade.tests.model.access;

import dev.colonnade.Subscription;
import dev.colonnade.tests.model.schema.ArenaWorld;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A component or a relation: something that hooks hear about and that queries filter on. */
public sealed interface Topic permits Kind, Link {
  /** Registers every hook of this topic. */
  List<Subscription> subscribe(ArenaWorld world, Consumer<Call> listener);

  static List<Topic> all() {
    return Stream.<Topic>concat(Stream.of(Kind.values()), Stream.of(Link.values())).toList();
  }
}
