package dev.colonnade.internal.persist.load;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** Collects what the schema cannot hold, so that one refusal names all of it. */
final class Losses {
  private static final int MOST_NAMED = 50;

  private final LoadRules rules;
  private final Map<String, String> reasons = new TreeMap<>();
  private boolean hasMore;

  Losses(LoadRules rules) {
    this.rules = rules;
  }

  void add(String name, String reason) {
    if (rules.dropsAll || rules.dropped.contains(name) || reasons.containsKey(name)) {
      return;
    }
    if (reasons.size() < MOST_NAMED) {
      reasons.put(name, reason);
    } else {
      hasMore = true;
    }
  }

  void requireNone(String schema) throws IOException {
    if (reasons.isEmpty()) {
      return;
    }
    StringBuilder text = new StringBuilder("The save holds data that the schema ");
    text.append(schema).append(" cannot:");
    reasons.forEach((name, reason) -> text.append("\n  ").append(name).append(": ").append(reason));
    text.append(hasMore ? "\n  and more" : "");
    text.append("\nMark what was renamed with @FormerName, convert the data with")
        .append(" LoadOptions.migrating, or leave it out with LoadOptions.dropping.");
    throw new IOException(text.toString());
  }
}
