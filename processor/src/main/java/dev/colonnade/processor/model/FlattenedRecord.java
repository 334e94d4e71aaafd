package dev.colonnade.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.Stream;

/** A field of record type, stored as the columns of its own fields. */
public record FlattenedRecord(
    String accessor, String name, TypeName type, AnnotatedType annotated, List<FieldModel> fields)
    implements FieldModel {
  @Override
  public Stream<FieldModel> andDescendants() {
    return Stream.concat(Stream.of(this), fields.stream().flatMap(FieldModel::andDescendants));
  }

  @Override
  public Stream<String> paths() {
    return fields.stream().flatMap(FieldModel::paths).map(path -> accessor + "." + path);
  }
}
