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
import dev.colonnade.processor.model.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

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

  /** {@return whether a record is shared, so that its value decides the table} */
  boolean shares() {
    return parts.stream().anyMatch(part -> part.record().is(Trait.SHARED));
  }

  /** The statements that write every record, all of them narrow, to a bundle's one slot. */
  CodeBlock stageTogether(String sink, int bundle, Map<ClassName, Integer> typeIds, Scope scope) {
    String slot = scope.name("slot");
    CodeBlock.Builder code =
        CodeBlock.builder()
            .addStatement("$T $N = $N.bundleSlot($L)", Spi.BUNDLE_SLOT, slot, sink, bundle);
    List<Part> byId =
        parts.stream()
            .sorted(
                Comparator.comparing(
                    part -> Objects.requireNonNull(typeIds.get(part.record().type()))))
            .toList();
    for (int position = 0; position < byId.size(); position++) {
      Part part = byId.get(position);
      code.addStatement(
          "$1T.put($2N.columns($3L), $2N.row(), $4L)",
          part.record().plumbing(),
          slot,
          position,
          Code.list(part.elements().stream()));
    }
    return code.build();
  }
}
