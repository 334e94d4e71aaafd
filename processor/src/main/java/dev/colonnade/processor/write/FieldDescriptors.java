package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Column;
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
    return switch (column.kind()) {
      case BYTE, SHORT -> CodeBlock.of("($T) $L", column.type(), value.toString());
      case CHAR -> CodeBlock.of("(char) $L", Integer.toString((Character) value));
      case LONG -> CodeBlock.of("$LL", value.toString());
      case FLOAT -> floating(Float.class, (Number) value, "f");
      case DOUBLE -> floating(Double.class, (Number) value, "d");
      case ENUM -> CodeBlock.of("$T.$N.ordinal()", column.type(), value);
      case STRING -> CodeBlock.of("$S", value);
      default -> CodeBlock.of("$L", value.toString());
    };
  }

  private static CodeBlock floating(Class<?> box, Number value, String suffix) {
    double number = value.doubleValue();
    if (Double.isNaN(number)) {
      return CodeBlock.of("$T.NaN", box);
    }
    if (Double.isInfinite(number)) {
      return CodeBlock.of("$T.$L_INFINITY", box, number > 0 ? "POSITIVE" : "NEGATIVE");
    }
    return CodeBlock.of("$L$L", value.toString(), suffix);
  }
}
