package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.FieldModel;
import dev.colonnade.processor.model.FlattenedRecord;
import dev.colonnade.processor.model.RecordModel;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** Builds records from the elements of their columns. */
final class Packing {
  private Packing() {}

  /** A call of a record's constructor, with one given expression for each column. */
  static CodeBlock construct(RecordModel record, List<CodeBlock> values) {
    Iterator<CodeBlock> next = values.iterator();
    return construct(record, column -> next.next());
  }

  /**
   * The call that stores one given expression for each column. It builds the record only if that
   * might run the user's code, since only an optimising compiler would remove it.
   */
  static CodeBlock store(
      RecordModel record, CodeBlock columns, CodeBlock row, List<CodeBlock> values) {
    if (!record.isPlain()) {
      return CodeBlock.of(
          "$T.set($L, $L, $L)", record.plumbing(), columns, row, construct(record, values));
    }
    List<CodeBlock> elements = new ArrayList<>();
    addElements(record.fields(), record.source().simpleName(), values.iterator(), elements);
    return CodeBlock.of(
        "$T.put($L)", record.plumbing(), Code.list(List.of(columns, row), elements));
  }

  /** The record in a row of a columns object. */
  static CodeBlock load(RecordModel record, CodeBlock columns) {
    return construct(record, column -> load(record, column, columns));
  }

  /** A field's value in the variable {@code row} of a columns object. */
  static CodeBlock load(RecordModel record, FieldModel field, CodeBlock columns) {
    if (field instanceof FlattenedRecord nested) {
      return construct(nested.type(), nested.fields(), column -> load(record, column, columns));
    }
    Column column = (Column) field;
    CodeBlock element = CodeBlock.of("$L.$N[row]", columns, column.name());
    return switch (column.kind()) {
      case ENUM -> CodeBlock.of("$T.$N[$L]", record.plumbing(), constantsField(column), element);
      case ENTITY -> CodeBlock.of("new $T($L)", Api.ENTITY, element);
      default -> element;
    };
  }

  /** The name of the layout's field that holds an enum column's constants. */
  static String constantsField(Column column) {
    return column.name() + "$constants";
  }

  private static void addElements(
      List<FieldModel> fields, String owner, Iterator<CodeBlock> values, List<CodeBlock> into) {
    for (FieldModel field : fields) {
      String label = owner + "." + field.accessor();
      if (field instanceof FlattenedRecord nested) {
        addElements(nested.fields(), label, values, into);
      } else {
        Unpacker unpacker = new Unpacker(CodeBlock.builder(), Scope.plain(), false);
        into.addAll(unpacker.elements(field, values.next(), label));
      }
    }
  }

  private static CodeBlock construct(RecordModel record, Function<Column, CodeBlock> value) {
    return record.takesUnit()
        ? CodeBlock.of("new $T($T.INSTANCE)", record.type(), Api.KOTLIN_UNIT)
        : construct(record.type(), record.fields(), value);
  }

  private static CodeBlock construct(
      TypeName type, List<FieldModel> fields, Function<Column, CodeBlock> value) {
    List<CodeBlock> arguments = new ArrayList<>();
    for (FieldModel field : fields) {
      arguments.add(
          field instanceof FlattenedRecord nested
              ? construct(nested.type(), nested.fields(), value)
              : value.apply((Column) field));
    }
    return CodeBlock.of("new $T($L)", type, Code.list(arguments.stream()));
  }
}
