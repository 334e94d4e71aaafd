package dev.colonnade.processor.read;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Literals;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Copies type-use annotations into generated code. One that could cause an error or a warning there
 * is left out, since the user's code is valid and the annotation means nothing to Colonnade.
 */
final class TypeAnnotations {
  private static final Set<String> DECLARATIONS = Set.of("FIELD", "METHOD", "PARAMETER");

  private final Predicate<TypeElement> canName;

  /** Starts on code that can name only some types. */
  TypeAnnotations(Predicate<TypeElement> canName) {
    this.canName = canName;
  }

  /** Whether an annotation at the start of a type also applies to what has that type. */
  static boolean isAlsoForDeclarations(AnnotationMirror annotation) {
    return targets(annotation).anyMatch(DECLARATIONS::contains);
  }

  /** Whether a record has an annotation of this type on a member or a parameter. */
  static boolean isOnDeclarationIn(TypeElement record, AnnotationMirror annotation) {
    String name = Mirrors.element(annotation.getAnnotationType()).getQualifiedName().toString();
    return record.getEnclosedElements().stream()
        .<Element>flatMap(
            member ->
                member instanceof ExecutableElement method
                    ? Stream.concat(Stream.of(method), method.getParameters().stream())
                    : Stream.of(member))
        .anyMatch(element -> Annotation.find(element, name).isPresent());
  }

  List<AnnotationSpec> copy(Stream<AnnotationMirror> annotations) {
    return annotations
        .filter(annotation -> targets(annotation).anyMatch("TYPE_USE"::equals))
        .flatMap(annotation -> copy(annotation).stream())
        .toList();
  }

  private Optional<AnnotationSpec> copy(AnnotationMirror annotation) {
    if (!isNameable(annotation.getAnnotationType())) {
      return Optional.empty();
    }
    AnnotationSpec.Builder copy =
        AnnotationSpec.builder(ClassName.get(Mirrors.element(annotation.getAnnotationType())));
    for (ExecutableElement member :
        Mirrors.byName(annotation.getElementValues().keySet().stream().map(each -> each))) {
      Optional<CodeBlock> value =
          Optional.ofNullable(annotation.getElementValues().get(member)).flatMap(this::value);
      if (value.isEmpty()) {
        return Optional.empty();
      }
      copy.addMember(Mirrors.name(member), value.get());
    }
    return Optional.of(copy.build());
  }

  private Optional<CodeBlock> value(AnnotationValue entry) {
    Object value = entry.getValue();
    if (Annotation.isUnresolved(entry)) {
      return Optional.empty();
    }
    if (value instanceof List<?> list) {
      List<CodeBlock> values = new ArrayList<>();
      list.forEach(each -> value((AnnotationValue) each).ifPresent(values::add));
      return values.size() == list.size()
          ? Optional.of(CodeBlock.of("{$L}", CodeBlock.join(values, ", ")))
          : Optional.empty();
    }
    if (value instanceof AnnotationMirror nested) {
      return copy(nested).map(copy -> CodeBlock.of("$L", copy));
    }
    if (value instanceof TypeMirror type) {
      return isNameable(type) ? Optional.of(CodeBlock.of("$T.class", type)) : Optional.empty();
    }
    if (value instanceof VariableElement constant) {
      TypeMirror type = constant.asType();
      return isNameable(type)
          ? Optional.of(CodeBlock.of("$T.$L", type, Mirrors.name(constant)))
          : Optional.empty();
    }
    return Optional.of(Literals.of(value));
  }

  private boolean isNameable(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> isNameable(((ArrayType) type).getComponentType());
      case DECLARED -> canName.test(Mirrors.element(type));
      default -> type.getKind().isPrimitive() || type.getKind() == TypeKind.VOID;
    };
  }

  private static Stream<String> targets(AnnotationMirror annotation) {
    return Annotation.find(annotation.getAnnotationType().asElement(), Target.class.getName())
        .stream()
        .flatMap(target -> target.values("value", VariableElement.class).stream())
        .map(Mirrors::name);
  }
}
