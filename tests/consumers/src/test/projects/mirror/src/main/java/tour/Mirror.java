package tour;

import dev.colonnade.Entity;
import dev.colonnade.Hook;
import dev.colonnade.ReplaceHook;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** One value for each entity, learnt from hooks alone. Each call must continue from the last. */
final class Mirror<T> {
  final Map<Entity, T> values = new HashMap<>();
  int changes;

  Mirror(Consumer<Hook<T>> onAdd, Consumer<ReplaceHook<T>> onChange, Consumer<Hook<T>> onRemove) {
    onAdd.accept((entity, value) -> expect(values.put(entity, value), null));
    onChange.accept(
        (entity, old, value) -> {
          expect(values.put(entity, value), old);
          changes++;
        });
    onRemove.accept((entity, value) -> expect(values.remove(entity), value));
  }

  static void expect(Object actual, Object expected) {
    if (!Objects.equals(actual, expected)) {
      throw new AssertionError("Expected " + expected + ", but found " + actual);
    }
  }
}
