package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.SchemaMethod;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.Trait;
import java.util.ArrayList;
import java.util.List;

/** Writes one of the methods through which a world reads and writes values. */
final class WorldMethodWriter {
  private static final CodeBlock ROW_ZERO = CodeBlock.of("0");

  private record Address(CodeBlock columns, CodeBlock row) {}

  private final SchemaMethod signature;
  private final RecordModel record;
  private final int typeId;
  private final Scope scope;
  private final MethodSpec.Builder method;
  private final List<CodeBlock> keys = new ArrayList<>();
  private final List<CodeBlock> others;

  WorldMethodWriter(SchemaMethod signature, int typeId, Scope scope) {
    this.signature = signature;
    this.typeId = typeId;
    this.scope = scope;
    record = signature.record();
    method = Generated.override(signature.name()).returns(signature.returnType());
    List<CodeBlock> parameters = scope.declare(method, signature.parameters());
    for (Parameter key : signature.keys()) {
      String bits = scope.name(key.name() + "Bits");
      method.addStatement("long $N = $L", bits, Code.bits(parameters.get(keys.size()), key.name()));
      keys.add(Code.of(bits));
    }
    others = parameters.subList(keys.size(), parameters.size());
  }

  MethodSpec write() {
    switch (signature.operation()) {
      case HAS -> answer(ask(record.is(Trait.RELATION) ? "hasEdge" : "has"));
      case IS_ENABLED -> answer(ask("isEnabled"));
      case GET -> get();
      case SET -> set(others.get(0));
      case SET_FIELDS -> setFields();
      case REF -> ref();
      case TARGETS, TARGETS_INTO -> list("targets");
      case SOURCES, SOURCES_INTO -> list("sources");
      case ON_ADD -> subscribe("onAdd");
      case ON_REPLACE -> subscribe("onReplace");
      case ON_REMOVE -> subscribe("onRemove");
      case ON_CHANGE -> subscribe(record.isComponent() ? "onChange" : "onChangeSingleton");
      case ON_EMIT -> subscribe("onEmit");
      default -> throw new IllegalArgumentException(signature.name() + " is a structural change");
    }
    return method.build();
  }

  private void answer(CodeBlock result) {
    method.addStatement("return $L", result);
  }

  private void get() {
    Address at = find("READ");
    answer(Code.read(record, at.columns(), at.row()));
  }

  private void set(CodeBlock value) {
    Address at = findToSet();
    method.addStatement("$T.set($L, $L, $L)", record.plumbing(), at.columns(), at.row(), value);
    rekey();
  }

  private void setFields() {
    Address at = findToSet();
    method.addStatement(Packing.store(record, at.columns(), at.row(), others));
    rekey();
  }

  private void rekey() {
    if (record.is(Trait.KEYED)) {
      method.addStatement(ask("rekey"));
    }
  }

  private void ref() {
    String ref = scope.name("ref");
    Binding.Value value = new Binding.Value(record, Binding.Form.REF, false);
    Address at = find("WRITE");
    method.addCode(
        Code.placedCursor(value, ref, CodeBlock.of("store().clock()"), at.columns(), at.row()));
    answer(Code.of(ref));
  }

  private void list(String end) {
    CodeBlock into =
        others.isEmpty()
            ? CodeBlock.of("new $T()", Api.ENTITY_LIST)
            : Code.given(others.get(0), "into");
    answer(CodeBlock.of("store().$N($L, $L, $L)", end, keys.get(0), typeId, into));
  }

  private void subscribe(String event) {
    String name = record.is(Trait.RELATION) ? event + "Edge" : event;
    answer(
        CodeBlock.of(
            "store().hooks().$N($L, $L)",
            name,
            Code.layout(record),
            Code.given(others.get(0), "hook")));
  }

  private Address findToSet() {
    method.addStatement("store().clock().requireWritable()");
    return find("WRITE");
  }

  // With no slow case between the two quick questions, the JIT looks the handle up only once.
  private Address find(String access) {
    if (!record.isComponent() || !record.isWritable()) {
      return new Address(columns(access), row());
    }
    String columns = scope.name("columns");
    String row = scope.name("row");
    method
        .addStatement(
            "$T $N = $L",
            Object.class,
            columns,
            ask(access.equals("WRITE") ? "quickColumnsToWrite" : "quickColumns"))
        .addStatement("int $N", row)
        .beginControlFlow("if ($N != null)", columns)
        .addStatement("$N = store().quickRow($L)", row, keys.get(0))
        .nextControlFlow("else")
        .addStatement("$N = $L", columns, columns(access))
        .addStatement("$N = $L", row, row())
        .endControlFlow();
    return new Address(Code.of(columns), Code.of(row));
  }

  private CodeBlock columns(String access) {
    if (record.is(Trait.SINGLETON)) {
      return CodeBlock.of("store().singleton($L, $T.$N)", typeId, Spi.ACCESS, access);
    }
    return record.isComponent() ? ask("columns") : CodeBlock.of("store().edgeColumns($L)", typeId);
  }

  private CodeBlock row() {
    if (record.is(Trait.SINGLETON) || record.is(Trait.SHARED)) {
      return ROW_ZERO;
    }
    return ask(record.isComponent() ? "row" : "edgeRow");
  }

  private CodeBlock ask(String question) {
    return CodeBlock.of("store().$N($L, $L)", question, Code.list(keys.stream()), typeId);
  }
}
