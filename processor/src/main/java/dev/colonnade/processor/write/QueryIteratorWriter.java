package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.QueryModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.Trait;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes the object behind a {@code for} loop, which is both the iterator and the cursor that it
 * returns, so that a step and the reads after it follow as few pointers as they can.
 */
final class QueryIteratorWriter {
  private final QueryModel query;
  private final ClassName name;
  private final TypeName iterator;
  private final TypeSpec.Builder type;
  private final Scope scope;
  private final String at;
  private final String clock;
  private final String entities;
  private final String entity;
  private final String row;
  private final String last;
  private final String boundAt;
  private final String made;
  private final CodeBlock.Builder binding = CodeBlock.builder();
  private final CodeBlock.Builder placing = CodeBlock.builder();
  private final CodeBlock.Builder creation = CodeBlock.builder();
  private final List<String> cursors = new ArrayList<>();

  QueryIteratorWriter(QueryModel query, Scope outer) {
    this.query = query;
    name = query.source().generated(Role.QUERY).nestedClass("Walking$");
    iterator = ParameterizedTypeName.get(ClassName.get(Iterator.class), query.source().name());
    type =
        Generated.privateClass(name)
            .addSuperinterface(query.source().name())
            .addSuperinterface(iterator);
    scope = outer.fork();
    at = field(Spi.ROW_CURSOR, "at");
    clock = field(Spi.CLOCK, "clock");
    entities = field(TypeName.get(long[].class), "entities");
    entity = field(TypeName.LONG, "entity");
    row = field(TypeName.INT, "row");
    last = field(TypeName.INT, "last");
    boundAt = field(TypeName.LONG, "boundAt");
    made = scope.name("iterator");
  }

  void addTo(TypeSpec.Builder owner) {
    int term = 0;
    for (QueryModel.Accessor accessor : query.methods()) {
      MethodSpec.Builder method = QueryCursorWriter.implement(accessor).addStatement("catchUp$$()");
      if (accessor.binding() instanceof Binding.Value value) {
        returnTerm(method, accessor.name(), value, term++);
      } else {
        method.addStatement("return new $T($N)", Api.ENTITY, entity);
      }
      type.addMethod(method.build());
    }
    binding.addStatement("$N = $N.changes()", boundAt, clock);
    type.addMethod(hasNext()).addMethod(next()).addMethod(enterRun()).addMethod(catchUp());
    owner.addMethod(factory()).addType(type.build());
  }

  private void returnTerm(MethodSpec.Builder method, String wish, Binding.Value value, int term) {
    ClassName columnsType =
        value.record().isBuiltIn() || !value.record().hasFields()
            ? ClassName.OBJECT
            : value.record().source().generated(Role.COLUMNS);
    String columns = field(columnsType, wish + "Columns");
    CodeBlock cast =
        columnsType.equals(ClassName.OBJECT)
            ? CodeBlock.of("")
            : CodeBlock.of("($T) ", columnsType);
    String shift = field(TypeName.INT, wish + "Shift");
    binding
        .addStatement("$N = $L$N.columns($L)", columns, cast, at, term)
        .addStatement("$N = $N.shift($L)", shift, at, term);
    if (value.optional()) {
      method
          .beginControlFlow("if ($N == null)", columns)
          .addStatement("return null")
          .endControlFlow();
    }
    CodeBlock termRow =
        value.record().is(Trait.SHARED) ? Code.of(shift) : CodeBlock.of("$N + $N", row, shift);
    if (value.form() == Binding.Form.RECORD) {
      method.addStatement("return $L", Code.read(value.record(), Code.of(columns), termRow));
    } else {
      String cursor = field(Code.cursorType(value), wish);
      cursors.add(cursor);
      creation.addStatement(
          "$T $N = $L", Code.cursorType(value), cursor, Code.newCursor(value, Code.of(clock)));
      CodeBlock place = CodeBlock.of("$T.place($N, $N, $L)", Spi.CURSORS, cursor, columns, termRow);
      placing.beginControlFlow("if ($N != null)", columns).addStatement(place).endControlFlow();
      method
          .beginControlFlow("if ($T.columns($N) != $N)", Spi.CURSORS, cursor, columns)
          .addStatement(place)
          .endControlFlow()
          .addStatement("$T.seek($N, $L)", Spi.CURSORS, cursor, termRow)
          .addStatement("return $N", cursor);
    }
  }

  private MethodSpec factory() {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("newIterator")
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PROTECTED)
            .returns(iterator)
            .addParameter(Spi.ROW_CURSOR, at)
            .addStatement("$T $N = $N.clock()", Spi.CLOCK, clock, at)
            .addCode(creation.build())
            .addStatement("$1T $2N = new $1T()", name, made)
            .addStatement("$1N.$2N = $2N", made, at)
            .addStatement("$1N.$2N = $2N", made, clock);
    cursors.forEach(cursor -> method.addStatement("$1N.$2N = $2N", made, cursor));
    return method.addStatement("$N.enterRun$$()", made).addStatement("return $N", made).build();
  }

  // The JIT drops a branch only after seeing it not taken many times. Testing for another run on
  // every row lets it drop that case from a loop that has one run, and with it the last call.
  private MethodSpec hasNext() {
    Scope locals = scope.fork();
    String sameRun = locals.name("sameRun");
    String otherRun = locals.name("otherRun");
    MethodSpec.Builder method =
        Generated.override("hasNext")
            .returns(TypeName.BOOLEAN)
            .addStatement("boolean $N = $L", sameRun, runContinues())
            .addStatement("boolean $N = !$N && $N.hasNext($N)", otherRun, sameRun, at, row)
            .beginControlFlow("if ($N || $N)", otherRun, sameRun)
            .addStatement("return true")
            .endControlFlow();
    cursors.forEach(cursor -> method.addStatement("$T.close($N)", Spi.CURSORS, cursor));
    return method.addStatement("$N = -1", boundAt).addStatement("return false").build();
  }

  private MethodSpec next() {
    return Generated.override("next")
        .returns(query.source().name())
        .beginControlFlow("if (!($L))", runContinues())
        .addStatement("$N.next($N)", at, row)
        .addStatement("enterRun$$()")
        .endControlFlow()
        .addStatement("$N = $N[++$N]", entity, entities, row)
        .addStatement("return this")
        .build();
  }

  // Placing the cursors here means that their accessors, in a plain walk, only ever seek.
  private MethodSpec enterRun() {
    return MethodSpec.methodBuilder("enterRun$")
        .addModifiers(Modifier.PRIVATE)
        .addStatement("$N = $N.first()", row, at)
        .addStatement("$N = $N.last()", last, at)
        .addStatement("$N = $N.entities()", entities, at)
        .addCode(binding.build())
        .addCode(placing.build())
        .addStatement("$N--", row)
        .build();
  }

  private MethodSpec catchUp() {
    return MethodSpec.methodBuilder("catchUp$")
        .addModifiers(Modifier.PRIVATE)
        .beginControlFlow("if ($N != $N.changes())", boundAt, clock)
        .addStatement("$N.catchUp($N, $N)", at, row, entity)
        .addStatement("$N = $N", last, row)
        .addCode(binding.build())
        .endControlFlow()
        .build();
  }

  private CodeBlock runContinues() {
    return CodeBlock.of("$N < $N && $N == $N.changes()", row, last, boundAt, clock);
  }

  private String field(TypeName fieldType, String wish) {
    String field = scope.name(wish);
    type.addField(fieldType, field, Modifier.PRIVATE);
    return field;
  }
}
