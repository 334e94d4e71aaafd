package dev.colonnade.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.stream.Stream;

/** A field of a stored record, or of a record that is flattened into it. */
public sealed interface FieldModel permits Column, FlattenedRecord {
  /** The name in the record that declares it, such as {@code x}. */
  String accessor();

  /** The name after flattening, such as {@code atX}. */
  String name();

  /** The type that the user declared, without its annotations. */
  TypeName type();

  /** The type with its annotations. */
  AnnotatedType annotated();

  /** A parameter that takes the field as the user declared it. */
  default Parameter asParameter(String name, String description) {
    return new Parameter(type(), annotated().inSignature(), name, description);
  }

  /** This field and all that lie within it, in declaration order. */
  Stream<FieldModel> andDescendants();

  /**
   * For each of the {@link #columns}, the names that lead to it from here, such as {@code at.x}.
   */
  Stream<String> paths();

  /** The columns that hold this field, in declaration order. */
  default Stream<Column> columns() {
    return andDescendants().filter(Column.class::isInstance).map(Column.class::cast);
  }
}
