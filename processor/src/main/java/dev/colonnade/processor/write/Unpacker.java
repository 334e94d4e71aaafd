package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.FieldModel;
import dev.colonnade.processor.model.FlattenedRecord;
import dev.colonnade.processor.model.RecordModel;
import java.util.ArrayList;
import java.util.List;

/** Takes values apart into the elements of their columns, refusing nulls on the way. */
final class Unpacker {
  private final CodeBlock.Builder code;
  private final Scope scope;
  private final boolean eager;

  /**
   * Starts to append to a method's body.
   *
   * @param eager whether each element is put in a variable, so that every check has passed before
   *     the next statement; otherwise the elements are expressions, for the arguments of one call
   */
  Unpacker(CodeBlock.Builder code, Scope scope, boolean eager) {
    this.code = code;
    this.scope = scope;
    this.eager = eager;
  }

  /** The elements of a record in a variable that is not null. */
  List<CodeBlock> elements(RecordModel record, CodeBlock variable) {
    return elements(record.fields(), variable, record.source().simpleName());
  }

  /** The elements of one field, whose path is {@code label} in messages. */
  List<CodeBlock> elements(FieldModel field, CodeBlock value, String label) {
    if (field instanceof FlattenedRecord nested) {
      return elements(
          nested.fields(), variable(nested.type(), nested.name(), Code.given(value, label)), label);
    }
    Column column = (Column) field;
    CodeBlock element =
        switch (column.kind()) {
          case ENUM -> CodeBlock.of("$L.ordinal()", Code.given(value, label));
          case ENTITY -> Code.bits(value, label);
          default -> value;
        };
    return List.of(eager ? variable(column.storedType(), column.name(), element) : element);
  }

  /** The elements of some fields of a record in a variable that is not null. */
  List<CodeBlock> elements(List<FieldModel> fields, CodeBlock owner, String label) {
    List<CodeBlock> elements = new ArrayList<>();
    for (FieldModel field : fields) {
      CodeBlock value = CodeBlock.of("$L.$N()", owner, field.accessor());
      elements.addAll(elements(field, value, label + "." + field.accessor()));
    }
    return elements;
  }

  /** Declares a variable. */
  CodeBlock variable(TypeName type, String wish, CodeBlock value) {
    String name = scope.name(wish);
    code.addStatement("$T $N = $L", type, name, value);
    return Code.of(name);
  }

  /** Stores elements in the variable {@code row} of a columns object. */
  static CodeBlock store(List<Column> columns, CodeBlock object, List<CodeBlock> elements) {
    CodeBlock.Builder stores = CodeBlock.builder();
    for (int i = 0; i < columns.size(); i++) {
      stores.addStatement("$L.$N[row] = $L", object, columns.get(i).name(), elements.get(i));
    }
    return stores.build();
  }
}
