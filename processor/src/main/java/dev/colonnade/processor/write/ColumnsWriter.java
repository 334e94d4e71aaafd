package dev.colonnade.processor.write;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SourceType;
import dev.colonnade.processor.model.Trait;
import javax.lang.model.element.Modifier;

/** Writes {@code XColumns}, which holds one array for each column. */
final class ColumnsWriter {
  private ColumnsWriter() {}

  static GeneratedFile write(RecordModel record) {
    SourceType source = record.source();
    TypeSpec.Builder type =
        TypeSpec.classBuilder(source.generated(Role.COLUMNS))
            .addJavadoc(
                "The arrays that hold {@code $L} values. A sync point may replace them.\n",
                source.simpleName())
            .addModifiers(Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().build());
    for (Column column : record.columns()) {
      TypeName array = column.arrayType();
      String contents =
          switch (column.kind()) {
            case ENUM -> "the ordinals";
            case ENTITY -> "the handles' bits";
            default -> "the values";
          };
      type.addField(array, column.name());
      type.addMethod(
          Generated.getter(
                  column.name(),
                  array,
                  "$L of {@code $L}, by row$L",
                  contents,
                  column.name(),
                  record.isInKey(column)
                      ? "; never write them, since the index would not know"
                      : "")
              .addStatement("return $N", column.name())
              .build());
    }
    if (record.is(Trait.RELATION)) {
      type.addField(long[].class, targetsField(record));
    }
    return record.hasFields() && !record.is(Trait.SINGLETON)
        ? Generated.file(source, Role.COLUMNS, type)
        : Generated.hiddenFile(source, Role.COLUMNS, type);
  }

  /** The class that is nested in an event's layout, in place of a file. */
  static TypeSpec nested(RecordModel event) {
    TypeSpec.Builder type = Generated.privateClass(event.columnsType());
    event.columns().forEach(column -> type.addField(column.arrayType(), column.name()));
    return type.build();
  }

  /** The name of the field that holds a relation's targets. */
  static String targetsField(RecordModel relation) {
    NameAllocator names = new NameAllocator();
    relation.columns().forEach(column -> names.newName(column.name()));
    return names.newName("targets");
  }
}
