package dev.colonnade.processor.read;

import dev.colonnade.processor.problem.Rejection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.lang.model.element.TypeElement;

/** Remembers what reading each type gave, a rejection too, so that a round reads it once. */
final class Memo<R> {
  private final Function<TypeElement, R> reader;
  private final Map<String, Supplier<R>> outcomes = new HashMap<>();
  private final Set<String> open = new HashSet<>();

  Memo(Function<TypeElement, R> reader) {
    this.reader = reader;
  }

  /** Whether a type is being read further up the stack, which means that it contains itself. */
  boolean isOpen(TypeElement type) {
    return open.contains(type.getQualifiedName().toString());
  }

  /** How many types are being read further up the stack. */
  int depth() {
    return open.size();
  }

  R get(TypeElement type) {
    String name = type.getQualifiedName().toString();
    Supplier<R> outcome = outcomes.get(name);
    if (outcome == null) {
      open.add(name);
      try {
        R result = reader.apply(type);
        outcome = () -> result;
      } catch (Rejection rejection) {
        outcome =
            () -> {
              throw rejection;
            };
      }
      open.remove(name);
      outcomes.put(name, outcome);
    }
    return outcome.get();
  }
}
