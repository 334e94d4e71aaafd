package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.ColumnKind;
import dev.colonnade.processor.model.Literals;
import dev.colonnade.processor.model.Saving;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.TypeNames;

/** Writes the expressions that describe columns to the runtime. */
final class FieldDescriptors {
  private FieldDescriptors() {}

  static CodeBlock describe(Column column) {
    Saving saving = column.saving();
    CodeBlock.Builder code = create(column).toBuilder();
    if (!saving.formerNames().isEmpty()) {
      code.add(".formerly($L)", Code.strings(saving.formerNames()));
    }
    saving.defaultValue().ifPresent(value -> code.add(".withDefault($L)", literal(column, value)));
    saving.codec().ifPresent(codec -> code.add(".savedWith(new $T())", codec));
    if (saving.isTransient()) {
      code.add(".asTransient()");
    }
    return code.build();
  }

  private static CodeBlock create(Column column) {
    return switch (column.kind()) {
      case ENUM ->
          CodeBlock.of(
              "$T.ofEnum($S, $N)", Spi.FIELD, column.name(), Packing.constantsField(column));
      case REFERENCE ->
          CodeBlock.of(
              "$T.ofReference($S, new $T[] {})",
              Spi.FIELD,
              column.name(),
              TypeNames.erase(column.type()));
      default ->
          CodeBlock.of("$T.of($S, $T.$L)", Spi.FIELD, column.name(), Api.FIELD_KIND, column.kind());
    };
  }

  private static CodeBlock literal(Column column, Object value) {
    return column.kind() == ColumnKind.ENUM
        ? CodeBlock.of("$T.$N.ordinal()", column.type(), value)
        : Literals.of(value);
  }
}
