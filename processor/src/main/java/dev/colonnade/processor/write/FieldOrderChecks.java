package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.ColumnKind;
import dev.colonnade.processor.model.FieldModel;
import dev.colonnade.processor.model.FlattenedRecord;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.TypeNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Writes a layout's calls of the runtime's FieldOrder, which builds records from sample values.
 *
 * <p>A flattened record from another file can change alone, so it is checked even if that runs the
 * user's constructor. The layout's own record changes alone only while the processor is off, so it
 * is checked only if that runs none.
 */
final class FieldOrderChecks {
  // One method must both build the record and take it apart.
  private static final int MOST_FIELDS = 1024;

  private final RecordModel record;
  private final List<FlattenedRecord> foreign = new ArrayList<>();

  FieldOrderChecks(RecordModel record) {
    this.record = record;
    findForeign(record.fields());
  }

  /** The statements for the layout's static initializer. */
  CodeBlock calls() {
    CodeBlock.Builder code = CodeBlock.builder();
    for (FlattenedRecord field : foreign) {
      code.addStatement(
          "$T.require(LAYOUT, $S, $T::$N)",
          Spi.FIELD_ORDER,
          classOf(field).canonicalName(),
          record.plumbing(),
          methodName(field));
    }
    if (record.isPlain() && canSwap(record.columns())) {
      code.addStatement("$T.require(LAYOUT)", Spi.FIELD_ORDER);
    }
    return code.build();
  }

  /** The methods that {@link #calls} refers to. */
  List<MethodSpec> methods() {
    return foreign.stream().map(this::rebuild).toList();
  }

  private void findForeign(List<FieldModel> fields) {
    String home = record.type().topLevelClassName().canonicalName();
    for (FieldModel field : fields) {
      if (field instanceof FlattenedRecord nested) {
        if (classOf(nested).topLevelClassName().canonicalName().equals(home)
            || nested.andDescendants().count() > MOST_FIELDS) {
          findForeign(nested.fields());
        } else if (canSwap(nested.columns().toList())
            && foreign.stream().noneMatch(other -> other.type().equals(nested.type()))) {
          foreign.add(nested);
        }
      }
    }
  }

  private MethodSpec rebuild(FlattenedRecord field) {
    Scope scope = Scope.plain();
    String columns = scope.name("columns");
    CodeBlock typed = Code.of(scope.name("typed"));
    CodeBlock.Builder body =
        CodeBlock.builder()
            .addStatement("$1T $2L = ($1T) $3N", record.columnsType(), typed, columns)
            .addStatement("int $N = 0", scope.name("row"));
    Unpacker unpacker = new Unpacker(body, scope, false);
    CodeBlock value = unpacker.variable(field.type(), "value", Packing.load(record, field, typed));
    List<CodeBlock> elements =
        unpacker.elements(field.fields(), value, classOf(field).simpleName());
    return Generated.helper(methodName(field))
        .addParameter(Object.class, columns)
        .addCode(body.add(Unpacker.store(field.columns().toList(), typed, elements)).build())
        .build();
  }

  private static String methodName(FlattenedRecord field) {
    return "rebuild$" + field.name();
  }

  private static ClassName classOf(FlattenedRecord field) {
    return (ClassName) TypeNames.erase(field.type());
  }

  /** Whether two columns could trade places and the runtime has samples for them. */
  private static boolean canSwap(List<Column> columns) {
    List<ColumnKind> kinds =
        columns.stream().map(Column::kind).filter(kind -> kind != ColumnKind.REFERENCE).toList();
    return Set.copyOf(kinds).size() < kinds.size();
  }
}
