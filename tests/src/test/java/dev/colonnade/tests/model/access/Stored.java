package dev.colonnade.tests.model.access;

import dev.colonnade.Subscription;
import dev.colonnade.tests.model.schema.ArenaWorld;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A component or a singleton: something whose values can be written and watched. */
public sealed interface Stored permits Kind, Single {
  /** Sorts as the type's stable name does. */
  String name();

  /** Registers an {@code onChange} hook. */
  Subscription watch(ArenaWorld world, Consumer<Call> listener);

  /** The types that have fields. */
  static List<Stored> all() {
    return Stream.<Stored>concat(
            Stream.of(Kind.values()).filter(kind -> !kind.isTag()), Stream.of(Single.values()))
        .toList();
  }
}
