package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.QueryModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.Trait;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes the implementation of a query's interface that stays on one row. It uses the address that
 * it was made with until the world changes, and from then on finds the row on each call.
 */
final class QueryCursorWriter {
  private final QueryModel query;
  private final Scope scope;
  private final ClassName independent;
  private final String source;
  private final String key;
  private final String known;
  private final String knownRow;
  private final String knownAt;
  private final String clock;
  private final String epoch;

  QueryCursorWriter(QueryModel query, Scope outer) {
    this.query = query;
    scope = outer.fork();
    independent = query.source().generated(Role.QUERY).nestedClass("Independent$");
    source = scope.name("source");
    key = scope.name("key");
    known = scope.name("known");
    knownRow = scope.name("knownRow");
    knownAt = scope.name("knownAt");
    clock = scope.name("clock");
    epoch = scope.name("epoch");
  }

  void addTo(TypeSpec.Builder owner) {
    String make = "return new $T($N, $N, $L, $L)";
    owner
        .addMethod(
            withKey(factory()).addStatement(make, independent, source, key, "null", 0).build())
        .addMethod(
            withAddress(factory())
                .addStatement(make, independent, source, key, known, knownRow)
                .build())
        .addType(independentType());
  }

  private MethodSpec.Builder factory() {
    return MethodSpec.methodBuilder("newCursor")
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PROTECTED)
        .returns(query.source().name());
  }

  private MethodSpec.Builder withKey(MethodSpec.Builder method) {
    return method.addParameter(Spi.ROW_SOURCE, source).addParameter(long.class, key);
  }

  private MethodSpec.Builder withAddress(MethodSpec.Builder method) {
    return withKey(method).addParameter(Object[].class, known).addParameter(int.class, knownRow);
  }

  private MethodSpec constructor() {
    MethodSpec.Builder constructor = withAddress(MethodSpec.constructorBuilder());
    for (String field : List.of(source, key, known, knownRow)) {
      constructor.addStatement("this.$1N = $1N", field);
    }
    return constructor
        .addStatement("$N = $N.clock()", clock, source)
        .addStatement("$N = $N.epoch()", epoch, clock)
        .addStatement("$N = $N == null ? -1 : $N.changes()", knownAt, known, clock)
        .build();
  }

  private TypeSpec independentType() {
    TypeSpec.Builder type =
        Generated.privateClass(independent)
            .addSuperinterface(query.source().name())
            .addField(Spi.ROW_SOURCE, source, Modifier.PRIVATE, Modifier.FINAL)
            .addField(long.class, key, Modifier.PRIVATE, Modifier.FINAL)
            .addField(Object[].class, known, Modifier.PRIVATE, Modifier.FINAL)
            .addField(int.class, knownRow, Modifier.PRIVATE, Modifier.FINAL)
            .addField(long.class, knownAt, Modifier.PRIVATE, Modifier.FINAL)
            .addField(Spi.CLOCK, clock, Modifier.PRIVATE, Modifier.FINAL)
            .addField(long.class, epoch, Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(constructor());
    int term = 0;
    for (QueryModel.Accessor accessor : query.methods()) {
      MethodSpec.Builder method =
          implement(accessor).addStatement("$N.requireEpoch($N)", clock, epoch);
      if (accessor.binding() instanceof Binding.Value value) {
        lookUp(method, value, term++);
      } else if (accessor.binding() instanceof Binding.CurrentHandle) {
        String cursor = scope.fork().name("cursor");
        method
            .addStatement("$1T $2N = new $1T($3N)", Spi.HANDLE_CURSOR, cursor, clock)
            .addStatement("$N.moveTo($N.entity($N))", cursor, source, key)
            .addStatement("return $N", cursor);
      } else {
        method.addStatement("return new $T($N.entity($N))", Api.ENTITY, source, key);
      }
      type.addMethod(method.build());
    }
    return type.build();
  }

  private void lookUp(MethodSpec.Builder method, Binding.Value value, int term) {
    Scope locals = scope.fork();
    String columns = locals.name("columns");
    CodeBlock found = CodeBlock.of("$N.columns($L, $N)", source, term, key);
    CodeBlock row = CodeBlock.of("$N.row($L, $N)", source, term, key);
    if (value.record().isComponent()) {
      String isKnown = locals.name("isKnown");
      method.addStatement("boolean $N = $N == $N.changes()", isKnown, knownAt, clock);
      found = CodeBlock.of("$N ? $N[$L] : $L", isKnown, known, term, found);
      row =
          CodeBlock.of(
              "$N ? $L : $L", isKnown, value.record().is(Trait.SHARED) ? 0 : knownRow, row);
    }
    method.addStatement("$T $N = $L", Object.class, columns, found);
    if (value.optional()) {
      method
          .beginControlFlow("if ($N == null)", columns)
          .addStatement("return null")
          .endControlFlow();
    } else {
      method.addStatement("$T.requirePresent($N, $S)", Spi.CHECKS, columns, value.record().name());
    }
    if (value.form() == Binding.Form.RECORD) {
      method.addStatement("return $L", Code.read(value.record(), Code.of(columns), row));
    } else {
      String cursor = locals.name("cursor");
      method.addCode(Code.placedCursor(value, cursor, Code.of(clock), Code.of(columns), row));
      method.addStatement("return $N", cursor);
    }
  }

  static MethodSpec.Builder implement(QueryModel.Accessor accessor) {
    return Generated.override(accessor.name()).returns(accessor.binding().type());
  }
}
