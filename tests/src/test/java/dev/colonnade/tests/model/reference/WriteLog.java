package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Call;
import dev.colonnade.tests.model.access.Ear;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Single;
import dev.colonnade.tests.model.access.Stored;
import dev.colonnade.tests.model.schema.Components.Account;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The values that have been written since they were last reported, and what they were then. */
final class WriteLog {
  private final Supplier<ModelState> state;
  private final Announcer announcer;

  /** A singleton is listed under {@link Entity#NONE}. */
  private final SortedMap<Stored, SortedMap<Entity, Record>> reported =
      new TreeMap<>(Comparator.comparing(Stored::name));

  WriteLog(Supplier<ModelState> state, Announcer announcer) {
    this.state = state;
    this.announcer = announcer;
  }

  void overwrote(Stored type, Entity entity, Record old) {
    reported.computeIfAbsent(type, unused -> new TreeMap<>()).putIfAbsent(entity, old);
  }

  void report(Entity entity, Cause cause) {
    reported.forEach(
        (type, values) -> {
          Record old = values.remove(entity);
          if (old != null) {
            compare(type, entity, old, cause);
          }
        });
  }

  void report(Stored type, Cause cause) {
    SortedMap<Entity, Record> values = reported.remove(type);
    if (values != null) {
      values.forEach((entity, old) -> compare(type, entity, old, cause));
    }
  }

  void reportAll(Cause cause) {
    List.copyOf(reported.keySet()).forEach(type -> report(type, cause));
  }

  private void compare(Stored type, Entity entity, Record old, Cause cause) {
    Record value =
        type instanceof Kind kind
            ? state.get().find(entity, kind)
            : state.get().find((Single) type);
    if (differ(old, value)) {
      announcer.announce(Ear.Sound.WRITE, type, new Call(entity, old, value), cause);
    }
  }

  /** A record's equals already tells the zeros apart and takes all NaNs as one. */
  private static boolean differ(Record old, Record value) {
    return !old.equals(value)
        || (old instanceof Account it && it.token() != ((Account) value).token());
  }
}
