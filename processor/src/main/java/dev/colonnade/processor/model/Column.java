package dev.colonnade.processor.model;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import java.util.stream.Stream;

/** A field that is stored in one array. */
public record Column(
    String accessor,
    String name,
    TypeName type,
    AnnotatedType annotated,
    ColumnKind kind,
    Saving saving)
    implements FieldModel {
  /** The type of the array's elements. */
  public TypeName storedType() {
    return switch (kind) {
      case ENUM -> TypeName.INT;
      case ENTITY -> TypeName.LONG;
      default -> type;
    };
  }

  /** The type of the array, with the annotations of its elements. */
  public TypeName arrayType() {
    return ArrayTypeName.of(storedType().equals(type) ? annotated.inArray() : storedType());
  }

  /** A parameter that takes the field as the user declared it. */
  public Parameter asParameter() {
    return asParameter(name, "the value of {@code " + name + "}");
  }

  /** A parameter that takes the field as it is stored. */
  public Parameter asElement() {
    return new Parameter(storedType(), name, "the element of {@code " + name + "}");
  }

  @Override
  public Stream<FieldModel> andDescendants() {
    return Stream.of(this);
  }

  @Override
  public Stream<String> paths() {
    return Stream.of(accessor);
  }
}
