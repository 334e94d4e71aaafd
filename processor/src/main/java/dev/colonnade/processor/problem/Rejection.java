package dev.colonnade.processor.problem;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Abandons one declaration, with the reasons. The others go on. */
public final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Complaint> complaints;

  Rejection(List<Complaint> complaints) {
    super(complaints.get(0).message(), null, false, false);
    this.complaints = complaints;
  }

  /** Reads every item even after one is rejected, so that one build shows all their errors. */
  public static <T, R> List<R> readAll(List<? extends T> items, Function<T, R> reader) {
    List<R> results = new ArrayList<>();
    checkAll(items, (T item) -> results.add(reader.apply(item)));
    return List.copyOf(results);
  }

  /** Checks every item even after one is rejected. */
  public static <T> void checkAll(List<? extends T> items, Consumer<T> check) {
    Set<Complaint> complaints = new LinkedHashSet<>();
    for (T item : items) {
      try {
        check.accept(item);
      } catch (Rejection rejection) {
        complaints.addAll(rejection.complaints);
      }
    }
    if (!complaints.isEmpty()) {
      throw new Rejection(List.copyOf(complaints));
    }
  }

  /** The reasons, of which there is at least one. */
  public List<Complaint> complaints() {
    return complaints;
  }
}
