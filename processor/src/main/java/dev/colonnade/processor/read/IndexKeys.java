package dev.colonnade.processor.read;

import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.ColumnKind;
import dev.colonnade.processor.model.FieldModel;
import dev.colonnade.processor.model.Identifiers;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.Types;

/** Finds and checks the fields by which a component is indexed. */
final class IndexKeys {
  private IndexKeys() {}

  /** The fields that are marked as keys. {@link Placement} refuses those of other records. */
  static List<RecordField> of(TypeElement record, Types types) {
    return Mark.COMPONENT.isOn(record)
        ? RecordField.allOf((DeclaredType) record.asType(), types).stream()
            .filter(field -> field.has(Mark.INDEX_KEY))
            .toList()
        : List.of();
  }

  /** The models of the marked fields, out of those of all the record's fields. */
  static List<FieldModel> read(List<RecordField> marked, List<FieldModel> fields) {
    Map<String, String> namesByMethod = new HashMap<>();
    return Rejection.readAll(
        marked,
        (RecordField field) -> {
          FieldModel key =
              fields.stream()
                  .filter(each -> each.name().equals(field.name()))
                  .findAny()
                  .orElseThrow();
          key.columns().forEach(column -> requireExact(column, key, field));
          String method = Identifiers.join("firstBy", key.name());
          String rival = namesByMethod.putIfAbsent(method, key.name());
          if (rival != null) {
            throw Problem.NAME_CLASH.at(
                field.element(),
                "needs a generated method "
                    + method
                    + ", which clashes with that of the key "
                    + rival
                    + ". Rename one.");
          }
          return key;
        });
  }

  private static void requireExact(Column column, FieldModel key, RecordField field) {
    String reason;
    if (column.kind() == ColumnKind.FLOAT || column.kind() == ColumnKind.DOUBLE) {
      reason =
          "whose values are seldom exactly equal. Round it into an int or long field, such as a grid cell, and make that the key.";
    } else if (column.kind() != ColumnKind.REFERENCE) {
      return;
    } else if (field.has(Mark.BY_REFERENCE)) {
      reason =
          "which is stored by reference. Remove @ByReference, so that its fields make up the key.";
    } else {
      reason =
          "which is stored by reference and could change unseen. Use an integral primitive, char, boolean, an enum, Entity, String, or a flattened record of those.";
    }
    String part = column.equals(key) ? "" : " whose part " + column.name() + " is";
    throw Problem.INVALID_KEY.at(
        field.element(), "is an @IndexKey" + part + " of type " + column.type() + ", " + reason);
  }
}
