package dev.colonnade.processor.read;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.processor.model.AnnotatedType;
import dev.colonnade.processor.problem.Site;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Names the types of one record's fields, and remembers each class that they mention. */
final class FieldTypes {
  private final Catalog catalog;
  private final Declarations declarations;
  private final TypeElement owner;
  private final TypeAnnotations annotations;
  private final Set<TypeElement> mentioned = new LinkedHashSet<>();

  /** Starts on a record, whose annotations the code generated for {@code user} repeats. */
  FieldTypes(Catalog catalog, Declarations declarations, TypeElement owner, TypeElement user) {
    this.catalog = catalog;
    this.declarations = declarations;
    this.owner = owner;
    annotations = new TypeAnnotations(type -> declarations.canNameQuietly(type, user));
  }

  Set<TypeElement> mentioned() {
    return mentioned;
  }

  /** A type's name without annotations. */
  TypeName name(TypeMirror type, Element field) {
    return new Namer(field, any -> false, any -> false).name(TypeUse.of(type, null));
  }

  /**
   * A type's name with annotations. One that would land on a declaration is kept only if this
   * compilation has it on one already, or else javac could warn that no processor claims it.
   *
   * @param record the record that declares the field
   */
  AnnotatedType annotated(TypeUse type, TypeElement record, Element field) {
    Predicate<AnnotationMirror> onlyForTypes = each -> !TypeAnnotations.isAlsoForDeclarations(each);
    Predicate<AnnotationMirror> known =
        each -> catalog.isBeingCompiled(record) && TypeAnnotations.isOnDeclarationIn(record, each);
    return new AnnotatedType(
        new Namer(field, onlyForTypes.or(known), any -> true).name(type),
        new Namer(field, onlyForTypes, any -> true).name(type));
  }

  /** Names a type, keeping some of the annotations at its start and some of those further in. */
  private final class Namer {
    private final Element field;
    private final Predicate<AnnotationMirror> keepsLeading;
    private final Predicate<AnnotationMirror> keepsInner;

    Namer(
        Element field,
        Predicate<AnnotationMirror> keepsLeading,
        Predicate<AnnotationMirror> keepsInner) {
      this.field = field;
      this.keepsLeading = keepsLeading;
      this.keepsInner = keepsInner;
    }

    TypeName name(TypeUse use) {
      TypeMirror type = use.type();
      TypeKind kind = Mirrors.kind(type);
      TypeName name =
          switch (kind) {
            case ERROR ->
                catalog.predict(type).orElseThrow(() -> Mirrors.unresolved(Site.of(field), type));
            case ARRAY -> ArrayTypeName.of(name(use.part(((ArrayType) type).getComponentType())));
            case WILDCARD -> wildcard(use, (WildcardType) type);
            case DECLARED -> declared(use, (DeclaredType) type);
            default -> TypeName.get(type).withoutAnnotations();
          };
      List<AnnotationSpec> kept =
          annotations.copy(
              use.annotations().stream()
                  .filter(kind == TypeKind.ARRAY ? keepsInner : keepsLeading));
      return kept.isEmpty() ? name : name.annotated(kept);
    }

    private TypeName wildcard(TypeUse use, WildcardType type) {
      if (type.getSuperBound() != null) {
        return WildcardTypeName.supertypeOf(name(use.part(type.getSuperBound())));
      }
      TypeMirror bound = type.getExtendsBound();
      return WildcardTypeName.subtypeOf(bound == null ? ClassName.OBJECT : name(use.part(bound)));
    }

    private TypeName declared(TypeUse use, DeclaredType type) {
      TypeElement element = Mirrors.element(type);
      Kotlin.requireKnown(type, Site.of(field));
      if (mentioned.add(element)) {
        declarations.requireAccessible(element, owner, Site.of(field));
      }
      Namer inner = new Namer(field, keepsInner, keepsInner);
      List<TypeName> arguments =
          type.getTypeArguments().stream().map(each -> inner.name(use.part(each))).toList();
      ClassName raw = ClassName.get(element);
      if (!element.getModifiers().contains(Modifier.STATIC)
          && type.getEnclosingType().getKind() == TypeKind.DECLARED) {
        TypeName outer = name(use.part(type.getEnclosingType()));
        if (outer instanceof ParameterizedTypeName generic) {
          return generic.nestedClass(Mirrors.name(element), arguments);
        }
        if (outer.isAnnotated()) {
          raw = ((ClassName) outer).nestedClass(Mirrors.name(element));
        }
      }
      return arguments.isEmpty()
          ? raw
          : ParameterizedTypeName.get(raw, arguments.toArray(TypeName[]::new));
    }
  }
}
