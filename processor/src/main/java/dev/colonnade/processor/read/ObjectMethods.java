package dev.colonnade.processor.read;

import dev.colonnade.processor.problem.Problem;
import java.util.Set;
import javax.lang.model.element.Element;

/** The names that a generated method without parameters cannot have. */
final class ObjectMethods {
  private static final Set<String> NAMES =
      Set.of(
          "clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

  private ObjectMethods() {}

  static void requireFree(String name, Element origin) {
    if (NAMES.contains(name)) {
      throw Problem.NAME_CLASH.at(
          origin,
          "needs a generated method "
              + name
              + "(), which clashes with Object."
              + name
              + "(). Rename it.");
    }
  }
}
