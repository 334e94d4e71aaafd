package dev.colonnade.internal.query;

import dev.colonnade.internal.shadow.Shadows;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.spi.QuerySpec;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Gives a world's alike queries one {@link Matcher}, so that a loop that creates its query each
 * time round does not match all tables each time. It keeps none that is no longer used.
 */
public final class Matchers {
  private final WorldData data;
  private final Shadows shadows;
  private final Map<Object, WeakReference<Matcher>> known = new WeakHashMap<>();

  public Matchers(WorldData data, Shadows shadows) {
    this.shadows = shadows;
    this.data = data;
  }

  /** May be called from any thread. */
  public synchronized Matcher of(QuerySpec spec) {
    List<Object> key =
        Arrays.asList(
            spec.name(), spec.terms(), spec.required(), spec.excluded(), spec.alternatives());
    WeakReference<Matcher> reference = known.get(key);
    Matcher matcher = reference == null ? null : reference.get();
    if (matcher == null) {
      matcher = new Matcher(data, shadows, spec);
      matcher.key = key;
      data.spare.trackWhileUsed(matcher);
      known.remove(key);
      known.put(key, new WeakReference<>(matcher));
    }
    return matcher;
  }
}
