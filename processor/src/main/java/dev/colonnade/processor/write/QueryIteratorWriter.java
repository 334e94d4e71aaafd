package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.QueryModel;
import dev.colonnade.processor.model.Spi;
import java.util.Iterator;
import javax.lang.model.element.Modifier;

/**
 * Makes a walk's cursor the iterator of a {@code for} loop too, so that a step and the reads after
 * it follow as few pointers as they can.
 */
final class QueryIteratorWriter {
  private final QueryModel query;
  private final WalkingCursor cursor;
  private final TypeName iterator;
  private final String entities;
  private final String shift;

  QueryIteratorWriter(QueryModel query, WalkingCursor cursor) {
    this.query = query;
    this.cursor = cursor;
    iterator = ParameterizedTypeName.get(ClassName.get(Iterator.class), query.source().name());
    entities = cursor.field(TypeName.get(long[].class), "entities");
    shift = cursor.field(TypeName.INT, "shift");
  }

  void addTo(TypeSpec.Builder owner) {
    cursor.type.addSuperinterface(iterator).addMethod(hasNext()).addMethod(next());
    owner.addMethod(factory()).addType(cursor.type.addMethod(enterRun()).build());
  }

  // A first run that is not aligned cannot be stepped into, so it is left to be found again.
  private MethodSpec factory() {
    String made = cursor.scope.fork().name("iterator");
    return MethodSpec.methodBuilder("newIterator")
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PROTECTED)
        .returns(iterator)
        .addParameter(Spi.ROW_CURSOR, cursor.at)
        .addCode(cursor.create(made))
        .addStatement("$N.enterRun$$()", made)
        .addStatement("$N.$N--", made, cursor.row)
        .beginControlFlow("if (!$N.isAligned())", cursor.at)
        .addStatement("$1N.$2N = $1N.$3N", made, cursor.last, cursor.row)
        .endControlFlow()
        .addStatement("return $N", made)
        .build();
  }

  // The JIT drops a branch only after seeing it not taken many times. Testing for another run on
  // every row lets it drop that case from a loop that has one run, and with it the last call.
  private MethodSpec hasNext() {
    Scope locals = cursor.scope.fork();
    String sameRun = locals.name("sameRun");
    String otherRun = locals.name("otherRun");
    return Generated.override("hasNext")
        .returns(TypeName.BOOLEAN)
        .addStatement("boolean $N = $L", sameRun, runContinues())
        .addStatement(
            "boolean $N = !$N && $N.hasNext($N)", otherRun, sameRun, cursor.at, cursor.row)
        .beginControlFlow("if ($N || $N)", otherRun, sameRun)
        .addStatement("return true")
        .endControlFlow()
        .addCode(cursor.close("this"))
        .addStatement("return false")
        .build();
  }

  private MethodSpec next() {
    String termRow = cursor.scope.fork().name("termRow");
    return Generated.override("next")
        .returns(query.source().name())
        .beginControlFlow("if ($L)", runContinues())
        .addStatement("int $N = ++$N + $N", termRow, cursor.row, shift)
        .addCode(cursor.seek(Code.of(termRow)))
        .nextControlFlow("else")
        .addStatement("$N.next($N)", cursor.at, cursor.row)
        .addStatement("enterRun$$()")
        .endControlFlow()
        .addCode(cursor.setEntity("this", entities))
        .addStatement("return this")
        .build();
  }

  private MethodSpec enterRun() {
    return MethodSpec.methodBuilder("enterRun$")
        .addModifiers(Modifier.PRIVATE)
        .addStatement("$N = $N.first()", cursor.row, cursor.at)
        .addStatement("$N = $N.last()", cursor.last, cursor.at)
        .addStatement("$N = $N.commonShift()", shift, cursor.at)
        .addStatement("$N = $N.entities()", entities, cursor.at)
        .addCode(cursor.place("this"))
        .build();
  }

  private CodeBlock runContinues() {
    return CodeBlock.of(
        "$N < $N && $N == $N.changes()", cursor.row, cursor.last, cursor.boundAt, cursor.clock);
  }
}
