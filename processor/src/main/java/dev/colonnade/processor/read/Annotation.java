package dev.colonnade.processor.read;

import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import dev.colonnade.processor.problem.Site;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * One use of an annotation. A member that is left out, or has the wrong type, reads as empty. One
 * that the compiler could not resolve rejects the declaration, which so waits for another round.
 */
record Annotation(Element element, AnnotationMirror mirror) {
  private static final String UNRESOLVED = "<error>";

  /** A class literal, and where it stands. */
  record ClassLiteral(TypeElement type, Site site) {}

  static Optional<Annotation> find(Element element, String qualifiedName) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (mirror.getAnnotationType().asElement() instanceof TypeElement type
          && type.getQualifiedName().contentEquals(qualifiedName)) {
        return Optional.of(new Annotation(element, mirror));
      }
    }
    return Optional.empty();
  }

  /**
   * Whether a value names something that is missing. Compilers give a string for it that users can
   * write too, but javac prints it without quotes, and Eclipse's compiler gives the interned one.
   */
  @SuppressWarnings("ReferenceEquality")
  static boolean isUnresolved(AnnotationValue value) {
    return Compilers.isFromJavac(value)
        ? value.getValue() instanceof String && value.toString().equals(UNRESOLVED)
        : value.getValue() == UNRESOLVED;
  }

  boolean flag(String member) {
    return values(member, Boolean.class).contains(true);
  }

  String text(String member) {
    return texts(member).stream().findFirst().orElse("");
  }

  List<String> texts(String member) {
    return values(member, String.class);
  }

  <T> List<T> values(String member, Class<T> type) {
    return entries(member).stream()
        .map(entry -> constant(member, entry))
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  /** Reads each class literal of a member; one of a primitive or array is the given problem. */
  <R> List<R> readClasses(String member, Problem notAClass, Function<ClassLiteral, R> reader) {
    return Rejection.readAll(
        entries(member),
        (AnnotationValue entry) -> {
          Site site = Site.of(element, mirror, entry);
          // javac gives the string "<error>" for a class that it cannot find.
          if (!(entry.getValue() instanceof TypeMirror type) || type.getKind() == TypeKind.ERROR) {
            throw Problem.UNRESOLVED_TYPE.at(
                site,
                "lists a class that cannot be found. Check its import, and that its jar is on the"
                    + " class path.");
          }
          if (type.getKind() != TypeKind.DECLARED) {
            throw notAClass.at(site, "lists " + type + ", which is not a class. Remove it.");
          }
          return reader.apply(new ClassLiteral(Mirrors.element(type), site));
        });
  }

  private Object constant(String member, AnnotationValue entry) {
    if (isUnresolved(entry)) {
      throw Problem.UNRESOLVED_TYPE.at(
          Site.of(element, mirror, entry),
          "takes the '"
              + member
              + "' of its @"
              + Mirrors.name(mirror.getAnnotationType().asElement())
              + " from a constant that cannot be found. Check its spelling and import, and that"
              + " whatever generates it has run.");
    }
    return entry.getValue();
  }

  private List<AnnotationValue> entries(String member) {
    for (var entry : mirror.getElementValues().entrySet()) {
      if (entry.getKey().getSimpleName().contentEquals(member)) {
        AnnotationValue value = entry.getValue();
        return value.getValue() instanceof List<?> list
            ? list.stream().map(AnnotationValue.class::cast).toList()
            : List.of(value);
      }
    }
    return List.of();
  }
}
