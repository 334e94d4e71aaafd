package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.SourceType;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import dev.colonnade.processor.problem.Site;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Questions about elements and types that need no environment. */
final class Mirrors {
  private Mirrors() {}

  static TypeElement element(TypeMirror declared) {
    return (TypeElement) ((DeclaredType) declared).asElement();
  }

  /** A type's kind. Eclipse's compiler calls a whole type an error if one argument is missing. */
  static TypeKind kind(TypeMirror type) {
    return type.getKind() == TypeKind.ERROR
            && type instanceof DeclaredType generic
            && !generic.getTypeArguments().isEmpty()
        ? generic.asElement().asType().getKind()
        : type.getKind();
  }

  static boolean is(TypeMirror type, ClassName name) {
    return type.getKind() == TypeKind.DECLARED
        && element(type).getQualifiedName().contentEquals(name.canonicalName());
  }

  static boolean isEnum(TypeMirror type) {
    return kind(type) == TypeKind.DECLARED && element(type).getKind() == ElementKind.ENUM;
  }

  /** A type and the types around it, innermost first. */
  static Stream<Element> andEnclosing(TypeElement type) {
    return Stream.iterate(
        (Element) type, TypeElement.class::isInstance, Element::getEnclosingElement);
  }

  static TypeElement topLevel(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer ? topLevel(outer) : type;
  }

  static boolean isPublic(TypeElement type) {
    return andEnclosing(type).allMatch(each -> each.getModifiers().contains(Modifier.PUBLIC));
  }

  static SourceType source(TypeElement type) {
    return new SourceType(ClassName.get(type), isPublic(type));
  }

  static String name(Element element) {
    return element.getSimpleName().toString();
  }

  /** Members in an order that is the same for every compiler. */
  static List<ExecutableElement> byName(Stream<ExecutableElement> methods) {
    return methods.sorted(Comparator.comparing(Mirrors::name)).toList();
  }

  /** A missing type's name as the user wrote it, without annotations. */
  static String spelling(TypeMirror unresolved) {
    return unresolved instanceof DeclaredType declared && !declared.getAnnotationMirrors().isEmpty()
        ? element(declared).getQualifiedName().toString()
        : unresolved.toString();
  }

  static Rejection unresolved(Site site, TypeMirror type) {
    return unresolved(site, spelling(type));
  }

  static Rejection unresolved(Site site, String type) {
    return Problem.UNRESOLVED_TYPE.at(
        site,
        "uses "
            + type
            + ", which cannot be found. Check its import, and for a generated type that its source"
            + " has an annotation such as @Component. Tags and events have no View or Ref, shared components"
            + " and relations have no Ref, only exclusive relations have a View, and only"
            + " components with an @IndexKey have an Index.");
  }
}
