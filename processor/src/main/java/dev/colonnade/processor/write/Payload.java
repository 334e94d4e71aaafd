package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.colonnade.processor.model.BundleMember;
import dev.colonnade.processor.model.BundleModel;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Spi;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The values that one change carries, taken apart.
 *
 * @param parts its records that have fields
 */
record Payload(List<Part> parts) {
  /**
   * One record of a change.
   *
   * @param value the variable that holds it
   * @param elements an expression for each of its columns
   */
  record Part(RecordModel record, CodeBlock value, List<CodeBlock> elements) {}

  /** Takes apart a record or bundle in a variable that is not null. */
  static Payload unpack(BundleMember member, CodeBlock value, Unpacker unpacker) {
    List<Part> parts = new ArrayList<>();
    if (member instanceof BundleModel bundle) {
      for (BundleModel.Part field : bundle.parts()) {
        CodeBlock checked =
            Code.given(
                CodeBlock.of("$L.$N()", value, field.accessor()),
                bundle.source().simpleName() + "." + field.accessor());
        CodeBlock variable =
            unpacker.variable(field.member().source().name(), field.accessor(), checked);
        parts.addAll(unpack(field.member(), variable, unpacker).parts());
      }
    } else if (member instanceof RecordModel record && record.hasFields()) {
      parts.add(new Part(record, value, unpacker.elements(record, value)));
    }
    return new Payload(parts);
  }

  /** The same records, with their elements in new parameters of a method. */
  Payload asParametersOf(MethodSpec.Builder method, Scope scope) {
    List<Part> received = new ArrayList<>();
    for (Part part : parts) {
      List<Parameter> parameters = part.record().columns().stream().map(Column::asElement).toList();
      received.add(new Part(part.record(), part.value(), scope.declare(method, parameters)));
    }
    return new Payload(received);
  }

  List<CodeBlock> elements() {
    return parts.stream().flatMap(part -> part.elements().stream()).toList();
  }

  /** The statements that write each record to its slot. */
  CodeBlock stage(String sink, Map<ClassName, Integer> typeIds, Scope scope) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (Part part : parts) {
      RecordModel record = part.record();
      String slot = scope.name(record.name() + "Slot");
      code.addStatement("$T $N = $N.slot($L)", Spi.SLOT, slot, sink, typeIds.get(record.type()));
      code.addStatement(
          "$1T.$2N($3N.columns(), $3N.row(), $4L)",
          record.plumbing(),
          record.isNarrow() ? "put" : "set",
          slot,
          record.isNarrow() ? Code.list(part.elements().stream()) : part.value());
    }
    return code.build();
  }
}
