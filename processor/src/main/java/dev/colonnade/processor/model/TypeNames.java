package dev.colonnade.processor.model;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;

/** Operations on type names that JavaPoet lacks. */
public final class TypeNames {
  private TypeNames() {}

  /** A type without its type arguments. */
  public static TypeName erase(TypeName type) {
    if (type instanceof ArrayTypeName array) {
      return ArrayTypeName.of(erase(array.componentType()));
    }
    return type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
  }
}
