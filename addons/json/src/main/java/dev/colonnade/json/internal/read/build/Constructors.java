package dev.colonnade.json.internal.read.build;

import dev.colonnade.json.internal.Wording;
import dev.colonnade.json.internal.read.text.Problems;
import java.util.Map;

/** Reports the values that a record's constructor refuses or alters, where they are written. */
final class Constructors {
  private Constructors() {}

  /** Checks what is written for a template and its children; their bases were checked before. */
  static void check(Template template, int position, Problems problems) {
    for (Value value : template.own.components) {
      check(value, position, problems);
    }
    for (Map<Integer, Value> targets : template.own.edges.values()) {
      targets.values().forEach(value -> check(value, position, problems));
    }
    int next = position + (template.base == null ? 1 : template.base.size);
    for (Template child : template.children) {
      check(child, next, problems);
      next += child.size;
    }
  }

  static void check(Value value, int position, Problems problems) {
    if (value.flawed) {
      return;
    }
    try {
      value.of(position, Value::sampleHandle).toRecord();
    } catch (IllegalArgumentException refusal) {
      value.flawed = true;
      report(refusal, value.at, problems);
    }
  }

  static void report(IllegalArgumentException refusal, int at, Problems problems) {
    problems.add(at, Wording.sentence(String.valueOf(refusal.getMessage())));
  }
}
