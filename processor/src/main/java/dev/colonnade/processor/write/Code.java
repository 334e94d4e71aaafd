package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Filter;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.Trait;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small expressions that several writers need. */
final class Code {
  // Each takes eight bytes of a sparse switch.
  private static final int BARRIER_LABELS = 36;

  private Code() {}

  /** A variable, as an expression. */
  static CodeBlock of(String variable) {
    return CodeBlock.of("$N", variable);
  }

  /** Expressions with commas between them. */
  static CodeBlock list(Stream<CodeBlock> items) {
    return items.collect(CodeBlock.joining(",$W"));
  }

  /** The leading expressions and then the others, with commas between them. */
  static CodeBlock list(List<CodeBlock> leading, List<CodeBlock> others) {
    return list(Stream.concat(leading.stream(), others.stream()));
  }

  /** String literals with commas between them. */
  static CodeBlock strings(List<String> texts) {
    return list(texts.stream().map(text -> CodeBlock.of("$S", text)));
  }

  /** A value that must not be null. */
  static CodeBlock given(CodeBlock value, String label) {
    return CodeBlock.of("$T.given($L, $S)", Spi.CHECKS, value, label);
  }

  /** The bits of a handle that must not be null. */
  static CodeBlock bits(CodeBlock entity, String label) {
    return CodeBlock.of("$T.bits($L, $S)", Spi.CHECKS, entity, label);
  }

  /** A record's layout. */
  static CodeBlock layout(RecordModel record) {
    return CodeBlock.of("$T.LAYOUT", record.plumbing());
  }

  /** The record at an address. */
  static CodeBlock read(RecordModel record, CodeBlock columns, CodeBlock row) {
    return CodeBlock.of("$T.get($L, $L)", record.plumbing(), columns, row);
  }

  /** The class of the cursor through which a value is used. */
  static ClassName cursorType(Binding.Value value) {
    if (value.record().isBuiltIn()) {
      return Spi.CHILD_OF_LAYOUT.nestedClass("View");
    }
    return value.record().source().generated(value.writes() ? Role.REF : Role.VIEW);
  }

  /** A new cursor that is not placed yet. */
  static CodeBlock newCursor(Binding.Value value, CodeBlock clock) {
    return CodeBlock.of(
        "$T.$N($L)", value.record().plumbing(), value.writes() ? "ref" : "view", clock);
  }

  /** The statements that declare a cursor and point it at an address. */
  static CodeBlock placedCursor(
      Binding.Value value, String name, CodeBlock clock, CodeBlock columns, CodeBlock row) {
    return CodeBlock.builder()
        .addStatement("$T $N = $L", cursorType(value), name, newCursor(value, clock))
        .addStatement("$T.place($N, $L, $L)", Spi.CURSORS, name, columns, row)
        .build();
  }

  /** The runtime's constant for how a value is used. */
  static CodeBlock access(Binding.Value value) {
    return CodeBlock.of(
        "$T.$L$L", Spi.ACCESS, value.optional() ? "MAYBE_" : "", value.writes() ? "WRITE" : "READ");
  }

  /** The statements that declare and fill a {@code QuerySpec}. */
  static CodeBlock querySpec(
      String variable, String name, List<Binding.Value> terms, Filter filter) {
    CodeBlock.Builder code =
        CodeBlock.builder().addStatement("$1T $2N = new $1T($3S)", Spi.QUERY_SPEC, variable, name);
    for (Binding.Value term : terms) {
      RecordModel record = term.record();
      code.addStatement(
          "$N.term($L, $L, $L)", variable, layout(record), access(term), storage(record));
    }
    filter.with().forEach(record -> code.addStatement("$N.with($L)", variable, layout(record)));
    filter
        .without()
        .forEach(record -> code.addStatement("$N.without($L)", variable, layout(record)));
    filter.anyOf().forEach(record -> code.addStatement("$N.anyOf($L)", variable, layout(record)));
    return code.build();
  }

  /**
   * Code that does nothing, but takes a method past the 325 bytes that HotSpot will inline. Were
   * the work inlined into its wrapper or its system, those would compile too large to be inlined
   * themselves, and the records and handles passed to them would be allocated.
   */
  static CodeBlock inliningBarrier() {
    Stream<CodeBlock> labels =
        IntStream.rangeClosed(1, BARRIER_LABELS).mapToObj(i -> CodeBlock.of("$L", 10 * i));
    return CodeBlock.builder()
        .add("// Too long to inline, so that the caller stays small and its records are removed.\n")
        .beginControlFlow("switch (0)")
        .addStatement("case $L: break", list(labels))
        .endControlFlow()
        .build();
  }

  private static CodeBlock storage(RecordModel record) {
    return Stream.of(Trait.SHARED, Trait.RELATION)
        .filter(record::is)
        .map(trait -> CodeBlock.of("$T.$L", Spi.LAYOUT, trait))
        .findAny()
        .orElse(CodeBlock.of("0"));
  }
}
