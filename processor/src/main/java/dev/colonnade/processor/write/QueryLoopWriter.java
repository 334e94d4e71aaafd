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
  private final String self;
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
    self = scope.name("cursor");
    more = scope.name("more");
  }

  void addTo(TypeSpec.Builder owner) {
    if (query.methods().size() <= MOST_METHODS) {
      MethodSpec run = visitRun();
      MethodSpec fragments = visitFragments();
      owner.addMethod(forEach(run, fragments)).addMethod(run).addMethod(fragments);
    }
  }

  private MethodSpec forEach(MethodSpec run, MethodSpec fragments) {
    String at = cursor.at;
    return Generated.override("forEach")
        .addJavadoc("Walks the matches by the rules of a {@code for} loop, but faster.\n")
        .addJavadoc("\n@param $N is given a cursor that is good only during the call\n", action)
        .addParameter(actionType, action)
        .addStatement("$T $N = startWalk($N)", Spi.ROW_CURSOR, at, action)
        .addStatement("int $N = $N.getClass().hashCode() & $L", site, action, CALL_SITES - 1)
        .addStatement("boolean $1N = $2N.first() <= $2N.last()", more, at)
        .beginControlFlow("while ($N)", more)
        .beginControlFlow("if ($N.isFragment())", at)
        .addStatement("$N = $N($N, $N)", more, fragments, at, action)
        .nextControlFlow("else")
        .addStatement("$1N = $2N.tryNext($3N($2N, $4N, $5N))", more, at, run, action, site)
        .endControlFlow()
        .endControlFlow()
        .build();
  }

  private MethodSpec visitRun() {
    return visitor("visitRun$", "Visits the current run, and returns the last row that it reached.")
        .returns(TypeName.INT)
        .addParameter(int.class, site)
        .addCode(rows(false))
        .addCode(cursor.close(self))
        .addStatement("return $N.$N", self, cursor.row)
        .build();
  }

  private MethodSpec visitFragments() {
    return visitor(
            "visitFragments$", "Visits fragments, and returns whether another run is current.")
        .returns(TypeName.BOOLEAN)
        .addStatement("boolean $N", more)
        .beginControlFlow("do")
        .addCode(rows(true))
        .addStatement("$N = $N.tryNext($N.$N)", more, cursor.at, self, cursor.row)
        .endControlFlow("while ($N && $N.isFragment())", more, cursor.at)
        .addCode(cursor.close(self))
        .addStatement("return $N", more)
        .build();
  }

  private MethodSpec.Builder visitor(String name, String summary) {
    return Generated.helper(name)
        .addJavadoc("$L\n", summary)
        .addParameter(Spi.ROW_CURSOR, cursor.at)
        .addParameter(actionType, action)
        .addCode(cursor.create(self));
  }

  private CodeBlock rows(boolean fragment) {
    Scope locals = scope.fork();
    String shift = locals.name("shift");
    String entities = locals.name("entities");
    String changes = locals.name("changes");
    String end = locals.name("end");
    String at = cursor.at;
    String row = cursor.row;
    CodeBlock.Builder code =
        CodeBlock.builder()
            .addStatement("int $N = $N.first()", row, at)
            .add(cursor.place(self))
            .addStatement("int $N = $N.commonShift()", shift, at);
    if (cursor.needsEntity()) {
      code.addStatement("long[] $N = $N.entities()", entities, at);
    }
    code.addStatement("long $N = $N.changes()", changes, cursor.clock)
        .beginControlFlow("for (int $1N = $2N.last() + 1; $3N < $1N; $3N++)", end, at, row)
        .addStatement("$1N.$2N = $2N", self, row)
        .add(cursor.setEntity(self, entities));
    CodeBlock seek = cursor.seek(CodeBlock.of("$N + $N", row, shift));
    if (fragment) {
      code.beginControlFlow("if ($N.isAligned())", at)
          .add(seek)
          .endControlFlow()
          .addStatement("$N.accept($N)", action, self);
    } else {
      code.add(seek).add(spreadCall());
    }
    return code.beginControlFlow("if ($N.changes() != $N)", cursor.clock, changes)
        .addStatement("break")
        .endControlFlow()
        .endControlFlow()
        .build();
  }

  private CodeBlock spreadCall() {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add("// The JIT inlines at most two classes at one call, so actions are spread out.\n")
            .beginControlFlow("switch ($N)", site);
    for (int i = 1; i < CALL_SITES; i++) {
      code.addStatement("case $L -> $N.accept($N)", i, action, self);
    }
    return code.addStatement("default -> $N.accept($N)", action, self).endControlFlow().build();
  }
}
