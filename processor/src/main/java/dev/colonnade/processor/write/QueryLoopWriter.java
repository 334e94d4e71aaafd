package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.processor.model.QueryModel;
import dev.colonnade.processor.model.Spi;
import java.util.function.Consumer;

/**
 * Writes a query's {@code forEach}. Its cursor is made beside the loop, so that the JIT can remove
 * it if it inlines the action.
 */
final class QueryLoopWriter {
  // A wider query keeps the forEach of Iterable, since its loop might not fit in a method.
  private static final int MOST_METHODS = 64;
  private static final int CALL_SITES = 16;

  private final QueryModel query;
  private final WalkingCursor cursor;
  private final Scope scope;
  private final TypeName actionType;
  private final String action;
  private final String site;
  private final String more;

  QueryLoopWriter(QueryModel query, WalkingCursor cursor) {
    this.query = query;
    this.cursor = cursor;
    scope = cursor.scope.fork();
    actionType =
        ParameterizedTypeName.get(
            ClassName.get(Consumer.class), WildcardTypeName.supertypeOf(query.source().name()));
    action = scope.name("action");
    site = scope.name("site");
    more = scope.name("more");
  }

  void addTo(TypeSpec.Builder owner) {
    if (query.methods().size() <= MOST_METHODS) {
      MethodSpec loop = loop();
      owner.addMethod(forEach(loop)).addMethod(loop);
    }
  }

  private MethodSpec forEach(MethodSpec loop) {
    return Generated.override("forEach")
        .addJavadoc("Walks the matches by the rules of a {@code for} loop, but faster.\n")
        .addJavadoc("\n@param $N is given a cursor that is good only during the call\n", action)
        .addParameter(actionType, action)
        .addStatement("$T $N = startWalk($N)", Spi.ROW_CURSOR, cursor.at, action)
        .addStatement("int $N = $N.getClass().hashCode() & $L", site, action, CALL_SITES - 1)
        .addStatement("boolean $1N = $2N.first() <= $2N.last()", more, cursor.at)
        .beginControlFlow("while ($N)", more)
        .addStatement("$N = $N($N, $N, $N)", more, loop, cursor.at, action, site)
        .endControlFlow()
        .build();
  }

  private MethodSpec loop() {
    String self = scope.name("cursor");
    String endsTable = scope.name("endsTable");
    String at = cursor.at;
    return Generated.helper("visit$")
        .addJavadoc("Visits runs until a table ends, and returns whether another is current.\n")
        .returns(TypeName.BOOLEAN)
        .addParameter(Spi.ROW_CURSOR, at)
        .addParameter(actionType, action)
        .addParameter(int.class, site)
        .addCode(cursor.create(self))
        .addStatement("boolean $N", endsTable)
        .addStatement("boolean $N", more)
        .beginControlFlow("do")
        .addCode(run(self))
        .addStatement(
            "$N = $N.endsTable() && $N.$N == $N.last()", endsTable, at, self, cursor.row, at)
        .addStatement("$N = $N.tryNext($N.$N)", more, at, self, cursor.row)
        .endControlFlow("while (!$N && $N)", endsTable, more)
        .addCode(cursor.close(self))
        .addStatement("return $N", more)
        .build();
  }

  private CodeBlock call(String self) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add("// The JIT inlines at most two classes at one call, so actions are spread out.\n")
            .beginControlFlow("switch ($N)", site);
    for (int i = 1; i < CALL_SITES; i++) {
      code.addStatement("case $L -> $N.accept($N)", i, action, self);
    }
    return code.addStatement("default -> $N.accept($N)", action, self).endControlFlow().build();
  }

  private CodeBlock run(String self) {
    String aligned = scope.name("aligned");
    String shift = scope.name("shift");
    String entities = scope.name("entities");
    String changes = scope.name("changes");
    String end = scope.name("end");
    String at = cursor.at;
    String row = cursor.row;
    CodeBlock.Builder code =
        CodeBlock.builder()
            .addStatement("int $N = $N.first()", row, at)
            .add(cursor.place(self))
            .addStatement("boolean $N = $N.isAligned()", aligned, at)
            .addStatement("int $N = $N.commonShift()", shift, at);
    if (cursor.needsEntity()) {
      code.addStatement("long[] $N = $N.entities()", entities, at);
    }
    return code.addStatement("long $N = $N.changes()", changes, cursor.clock)
        .beginControlFlow("for (int $1N = $2N.last() + 1; $3N < $1N; $3N++)", end, at, row)
        .addStatement("$1N.$2N = $2N", self, row)
        .beginControlFlow("if ($N)", aligned)
        .add(cursor.seek(CodeBlock.of("$N + $N", row, shift)))
        .endControlFlow()
        .add(cursor.setEntity(self, entities))
        .add(call(self))
        .beginControlFlow("if ($N.changes() != $N)", cursor.clock, changes)
        .addStatement("break")
        .endControlFlow()
        .endControlFlow()
        .build();
  }
}
