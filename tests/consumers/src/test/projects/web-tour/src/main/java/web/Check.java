package web;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Assertions that need nothing which TeaVM lacks. */
final class Check {
  interface Action {
    void run() throws IOException;
  }

  private Check() {}

  static void equal(Object actual, Object expected) {
    if (!Objects.equals(actual, expected)) {
      throw new AssertionError("Expected " + expected + " but got " + actual);
    }
  }

  static void inOrder(Iterable<?> actual, Object... expected) {
    List<Object> found = new ArrayList<>();
    actual.forEach(found::add);
    equal(found, List.of(expected));
  }

  static void mentions(Object text, String part) {
    if (!String.valueOf(text).contains(part)) {
      throw new AssertionError("Expected \"" + part + "\" in: " + text);
    }
  }

  static void refused(String reason, Action action) {
    try {
      action.run();
    } catch (IOException | RuntimeException refusal) {
      mentions(refusal.getMessage(), reason);
      return;
    }
    throw new AssertionError("Expected a refusal with \"" + reason + "\"");
  }
}
