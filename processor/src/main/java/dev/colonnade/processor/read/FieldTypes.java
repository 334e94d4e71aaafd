package dev.colonnade.processor.read;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.processor.problem.Site;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
  private final Set<TypeElement> mentioned = new LinkedHashSet<>();

  FieldTypes(Catalog catalog, Declarations declarations, TypeElement owner) {
    this.catalog = catalog;
    this.declarations = declarations;
    this.owner = owner;
  }

  Set<TypeElement> mentioned() {
    return mentioned;
  }

  TypeName name(TypeMirror type, Element field) {
    return switch (Mirrors.kind(type)) {
      case ERROR ->
          catalog.predict(type).orElseThrow(() -> Mirrors.unresolved(Site.of(field), type));
      case ARRAY -> ArrayTypeName.of(name(((ArrayType) type).getComponentType(), field));
      case WILDCARD -> wildcard((WildcardType) type, field);
      case DECLARED -> declared((DeclaredType) type, field);
      default -> TypeName.get(type);
    };
  }

  private TypeName wildcard(WildcardType type, Element field) {
    if (type.getSuperBound() != null) {
      return WildcardTypeName.supertypeOf(name(type.getSuperBound(), field));
    }
    TypeMirror bound = type.getExtendsBound();
    return WildcardTypeName.subtypeOf(bound == null ? ClassName.OBJECT : name(bound, field));
  }

  private TypeName declared(DeclaredType type, Element field) {
    TypeElement element = Mirrors.element(type);
    if (mentioned.add(element)) {
      declarations.requireAccessible(element, owner, Site.of(field));
    }
    List<TypeName> arguments =
        type.getTypeArguments().stream().map(argument -> name(argument, field)).toList();
    if (!element.getModifiers().contains(Modifier.STATIC)
        && type.getEnclosingType().getKind() == TypeKind.DECLARED
        && name(type.getEnclosingType(), field) instanceof ParameterizedTypeName outer) {
      return outer.nestedClass(Mirrors.name(element), arguments);
    }
    ClassName raw = ClassName.get(element);
    return arguments.isEmpty()
        ? raw
        : ParameterizedTypeName.get(raw, arguments.toArray(TypeName[]::new));
  }
}
