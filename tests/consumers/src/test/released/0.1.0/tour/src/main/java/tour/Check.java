// Frozen with release 0.1.0. Never change this file.
package tour;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

final class Check {
  private static int passed;

  private Check() {}

  static void same(Object actual, Object expected) {
    if (!Objects.equals(actual, expected)) {
      throw new AssertionError("Expected " + expected + " but got " + actual);
    }
    passed++;
  }

  static void lists(Iterable<?> actual, Object... expected) {
    List<Object> items = new ArrayList<>();
    actual.forEach(items::add);
    same(items, Arrays.asList(expected));
  }

  static void fails(Class<? extends Exception> expected, Action action) {
    try {
      action.run();
    } catch (IOException | RuntimeException failure) {
      same(expected.isInstance(failure) ? expected : failure, expected);
      return;
    }
    throw new AssertionError("Expected " + expected);
  }

  static void topic(String name, Action action) throws IOException {
    passed = 0;
    action.run();
    System.out.println(name + ": " + passed + " checks");
  }

  interface Action {
    void run() throws IOException;
  }
}
