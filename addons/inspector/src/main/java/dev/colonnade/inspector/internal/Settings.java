package dev.colonnade.inspector.internal;

import dev.colonnade.Schedule;
import dev.colonnade.json.SceneFormat;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What the program chose.
 *
 * @param historyBytes 0 unless rewinding is allowed
 */
public record Settings(
    Map<String, Schedule> schedules,
    boolean edits,
    boolean pause,
    long historyBytes,
    int ticksApart,
    Runnable afterChange,
    SceneFormat scenes,
    Timeouts timeouts) {
  public Settings {
    schedules = Collections.unmodifiableMap(new LinkedHashMap<>(schedules));
  }

  boolean rewind() {
    return historyBytes > 0;
  }
}
