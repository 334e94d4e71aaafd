package dev.colonnade.processor.read;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import org.jspecify.annotations.Nullable;

/**
 * A field's type, or a part of it, with its annotations. It fills in type variables itself, because
 * a compiler would drop the annotation from {@code @Nullable T}.
 *
 * @param holder the flattened record whose type arguments the variables in the type stand for
 */
record TypeUse(TypeMirror type, @Nullable TypeUse holder, List<AnnotationMirror> annotations) {
  static TypeUse of(TypeMirror type, @Nullable TypeUse holder) {
    List<AnnotationMirror> annotations = new ArrayList<>(type.getAnnotationMirrors());
    if (holder == null || type.getKind() != TypeKind.TYPEVAR) {
      return new TypeUse(type, holder, annotations);
    }
    TypeUse argument = holder.argumentFor((TypeVariable) type);
    List<String> own = annotations.stream().map(TypeUse::nameOf).toList();
    argument.annotations.stream()
        .filter(annotation -> !own.contains(nameOf(annotation)))
        .forEach(annotations::add);
    return new TypeUse(argument.type, argument.holder, annotations);
  }

  /** A type that is written within this one. */
  TypeUse part(TypeMirror part) {
    return of(part, holder);
  }

  private TypeUse argumentFor(TypeVariable variable) {
    int position =
        Mirrors.element(type).getTypeParameters().stream()
            .map(Mirrors::name)
            .toList()
            .indexOf(Mirrors.name(variable.asElement()));
    return part(((DeclaredType) type).getTypeArguments().get(position));
  }

  private static String nameOf(AnnotationMirror annotation) {
    return Mirrors.element(annotation.getAnnotationType()).getQualifiedName().toString();
  }
}
