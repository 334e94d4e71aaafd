package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.BundleModel;
import dev.colonnade.processor.model.FieldModel;
import dev.colonnade.processor.model.Limits;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.SchemaMethod;
import dev.colonnade.processor.model.SchemaModel;
import dev.colonnade.processor.model.Trait;
import dev.colonnade.processor.model.TypeNames;
import dev.colonnade.processor.problem.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;

/** Checks that a schema's contents can live together, in one world and in one class file. */
final class SchemaChecks {
  // Upper bounds on what each thing adds to the constant pool of the largest generated class.
  private static final int CONSTANTS_PER_RECORD = 56;
  private static final int CONSTANTS_PER_PRIMITIVE = 4;
  private static final int CONSTANTS_PER_OTHER_FIELD = 14;
  private static final int CONSTANTS_PER_BUNDLE = 40;
  private static final int CONSTANTS_PER_BUNDLE_FIELD = 8;

  // Upper bounds on what each thing adds to the method that lists the schema's contents.
  private static final int BYTES_PER_ENTRY = 12;
  private static final int BYTES_PER_BUNDLE_COMPONENT = 8;

  private record Signature(String name, List<TypeName> parameters) {}

  private SchemaChecks() {}

  static void check(SchemaModel schema, TypeElement element) {
    requireDistinctNames(schema, element);
    requireDistinctMethods(schema, element);
    requireFit(schema, element);
  }

  private static void requireDistinctNames(SchemaModel schema, TypeElement element) {
    Map<String, ClassName> owners =
        new HashMap<>(Map.of(RecordModel.CHILD_OF.name(), Api.CHILD_OF));
    for (RecordModel record : schema.records()) {
      ClassName rival = owners.putIfAbsent(record.name(), record.type());
      if (rival != null) {
        throw Problem.DUPLICATE_NAME.at(
            element,
            "holds "
                + rival
                + " and "
                + record.type()
                + ", which are both named "
                + record.name()
                + ". Give one another name, as in "
                + (record.is(Trait.EVENT) ? Mark.WORLD_EVENT : Mark.COMPONENT)
                + "(name = \"Other"
                + record.name()
                + "\").");
      }
    }
    for (RecordModel record : schema.records()) {
      for (String former : record.formerNames()) {
        ClassName rival = owners.putIfAbsent(former, record.type());
        if (rival != null) {
          throw FormerNames.taken(element, former, record.type().toString(), rival.toString());
        }
      }
    }
  }

  private static void requireDistinctMethods(SchemaModel schema, TypeElement element) {
    Map<Signature, ClassName> owners =
        new HashMap<>(Map.of(new Signature("getClass", List.of()), ClassName.OBJECT));
    for (RecordModel record : schema.records()) {
      for (SchemaMethod method : SchemaMethod.allFor(record)) {
        List<TypeName> parameters =
            method.parameters().stream().map(each -> TypeNames.erase(each.type())).toList();
        ClassName rival =
            owners.putIfAbsent(new Signature(method.name(), parameters), record.type());
        if (rival != null) {
          throw Problem.NAME_CLASH.at(
              element,
              "needs a generated method "
                  + method.name()
                  + " for "
                  + record.type()
                  + ", which clashes with that of "
                  + rival
                  + ". Choose another name with 'name = ...' in the record's annotation.");
        }
      }
    }
  }

  private static void requireFit(SchemaModel schema, TypeElement element) {
    long constants = 0;
    long bytes = 0;
    for (RecordModel record : schema.records()) {
      constants += CONSTANTS_PER_RECORD;
      for (FieldModel field : record.allFields()) {
        constants +=
            field.type().isPrimitive() ? CONSTANTS_PER_PRIMITIVE : CONSTANTS_PER_OTHER_FIELD;
      }
      bytes += BYTES_PER_ENTRY;
    }
    for (BundleModel bundle : schema.bundles()) {
      constants += CONSTANTS_PER_BUNDLE + (long) CONSTANTS_PER_BUNDLE_FIELD * bundle.parts().size();
      bytes += BYTES_PER_ENTRY + BYTES_PER_BUNDLE_COMPONENT * bundle.components().count();
    }
    if (constants > Limits.CONSTANT_POOL || bytes > Limits.METHOD_BYTES) {
      throw Problem.TOO_LARGE.at(
          element,
          "holds "
              + schema.records().size()
              + " records and "
              + schema.bundles().size()
              + " bundles, whose methods may not fit in one class file. Merge or remove some, or"
              + " divide them between two worlds.");
    }
  }
}
