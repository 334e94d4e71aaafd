// Frozen with release 0.2.0. Never change this file.
package tour;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.StreamSupport;

/** Counts the checks of each topic, and throws at the first that fails. */
final class Check {
  interface Action {
    void run() throws IOException;
  }

  private static int count;

  private Check() {}

  static void topic(String name, Action checks) throws IOException {
    count = 0;
    checks.run();
    System.out.printf("%s: %s checks\n", name, count);
  }

  static void same(Object actual, Object expected) {
    count++;
    if (!Objects.deepEquals(actual, expected)) {
      throw new AssertionError("Got\n" + actual + "\nin place of\n" + expected);
    }
  }

  static void lists(Iterable<?> actual, Object... expected) {
    same(StreamSupport.stream(actual.spliterator(), false).toList(), Arrays.asList(expected));
  }

  /** Checks what some hooks have logged, and forgets it. */
  static void heard(List<String> log, String... expected) {
    lists(log, (Object[]) expected);
    log.clear();
  }

  static <T extends Exception> T fails(Class<T> expected, Action action) {
    count++;
    try {
      action.run();
    } catch (IOException | RuntimeException failure) {
      if (expected.isInstance(failure)) {
        return expected.cast(failure);
      }
      throw new AssertionError("Got another failure than " + expected, failure);
    }
    throw new AssertionError("Got no " + expected);
  }
}
