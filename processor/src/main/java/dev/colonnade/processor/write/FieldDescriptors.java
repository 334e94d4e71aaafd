package dev.colonnade.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.ColumnKind;
import dev.colonnade.processor.model.Literals;
import dev.colonnade.processor.model.Saving;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.Trait;
import dev.colonnade.processor.model.TypeNames;
import java.util.Arrays;
import javax.lang.model.element.Modifier;

/** Writes the expressions that describe columns to the runtime. */
final class FieldDescriptors {
  private FieldDescriptors() {}

  /** Describes a column that lies at a dotted path. */
  static CodeBlock describe(Column column, String path) {
    Saving saving = column.saving();
    CodeBlock.Builder code = create(column).toBuilder();
    if (!path.equals(column.name())) {
      code.add(".nestedAt($S)", path);
    }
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

  /** The layout's field that holds an enum column's constants. */
  static FieldSpec constants(Column column) {
    FieldSpec.Builder field =
        FieldSpec.builder(ArrayTypeName.of(column.type()), Packing.constantsField(column))
            .addModifiers(Modifier.STATIC, Modifier.FINAL);
    if (!isHiddenByFlag(column)) {
      return field.initializer("$T.values()", column.type()).build();
    }
    return field
        .addAnnotation(
            AnnotationSpec.builder(SuppressWarnings.class)
                .addMember("value", "$S", "static")
                .build())
        .initializer("(($T) null).values()", column.type())
        .build();
  }

  // At the start of an expression, the name would mean the flag that every layout inherits.
  private static boolean isHiddenByFlag(Column column) {
    String name = ((ClassName) column.type()).topLevelClassName().simpleName();
    return Arrays.stream(Trait.values()).anyMatch(trait -> trait.name().equals(name));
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
    if (column.kind() != ColumnKind.ENUM) {
      return Literals.of(value);
    }
    return isHiddenByFlag(column)
        ? CodeBlock.of("$T.valueOf($T.class, $S).ordinal()", Enum.class, column.type(), value)
        : CodeBlock.of("$T.$N.ordinal()", column.type(), value);
  }
}
