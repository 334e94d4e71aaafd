package dev.colonnade.processor.problem;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Where an error is shown: on an element, or on a value in one of its annotations.
 *
 * @param name the element in a message, which must stand alone where a compiler loses the position
 */
public record Site(
    Element element,
    String name,
    @Nullable AnnotationMirror annotation,
    @Nullable AnnotationValue value) {
  /** A type, or a member of one. */
  public static Site of(Element element) {
    return new Site(element, describe(element), null, null);
  }

  /** A parameter, which in Eclipse's compiler may not know its own method. */
  public static Site of(VariableElement parameter, ExecutableElement method) {
    return new Site(
        parameter,
        "Parameter " + parameter.getSimpleName() + " of " + describe(method),
        null,
        null);
  }

  /** A value in one of an element's annotations. */
  public static Site of(Element element, AnnotationMirror annotation, AnnotationValue value) {
    return new Site(element, describe(element), annotation, value);
  }

  private static String describe(Element element) {
    if (element instanceof TypeElement type) {
      return type.getQualifiedName().toString();
    }
    Element owner = element.getEnclosingElement();
    return (owner == null ? "" : describe(owner) + ".") + element.getSimpleName();
  }
}
