package dev.colonnade.processor.read;

import dev.colonnade.processor.model.Limits;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import java.util.List;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;

/** Reads and checks the names that things have in saves. */
final class FormerNames {
  private FormerNames() {}

  static List<String> read(Optional<Annotation> annotation, String current, Element element) {
    List<String> names = annotation.map(found -> found.texts("value")).orElse(List.of());
    if (names.size() > Limits.FORMER_NAMES) {
      throw Problem.TOO_LARGE.at(
          element,
          "has more than "
              + Limits.FORMER_NAMES
              + " former names. Drop those that no save still uses.");
    }
    for (String name : names) {
      requireIdentifier(name, element);
      if (name.equals(current)) {
        throw Problem.FORMER_NAME_TAKEN.at(
            element, "gives its current name, " + name + ", as a former one. Remove it.");
      }
    }
    return names.stream().distinct().toList();
  }

  static void requireIdentifier(String name, Element element) {
    if (!SourceVersion.isIdentifier(name)
        || name.codePoints().anyMatch(Character::isIdentifierIgnorable)) {
      String shown = Problem.printable(name);
      throw Problem.INVALID_NAME.at(
          element,
          "is given the name \""
              + shown
              + "\", which is not a Java identifier. Use letters and digits, starting with a"
              + " letter.");
    }
  }

  static Rejection taken(Element element, String name, String one, String other) {
    return Problem.FORMER_NAME_TAKEN.at(
        element,
        "makes the name "
            + name
            + " in a save mean both "
            + one
            + " and "
            + other
            + ". Remove it from a @FormerName.");
  }
}
