package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.colonnade.processor.model.SourceType;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.SystemModel;
import java.util.List;

/**
 * Writes the static methods that call one system. Each system has a loop of its own, whose cursors
 * are made beside it and never escape, so that the JIT can reduce it to a loop over arrays.
 */
final class SystemBodyWriter {
  private final SourceType owner;
  private final SystemModel system;
  private final Scope scope;
  private final SystemCall.Variables variables;
  private final String instance;

  SystemBodyWriter(SourceType owner, SystemModel system, Scope outer) {
    this.owner = owner;
    this.system = system;
    scope = outer.fork();
    variables =
        new SystemCall.Variables(
            scope.name("context"),
            scope.name("clock"),
            scope.name("walk"),
            scope.name("row"),
            scope.name("batch"));
    instance = scope.name("instance");
  }

  /** The name of the method that the schedule calls. */
  String name() {
    return system.name() + "$";
  }

  List<MethodSpec> write() {
    if (system.filter().isEmpty()) {
      return List.of(once());
    }
    if (system.batch().isPresent()) {
      return List.of(batches());
    }
    String walk = variables.walk();
    MethodSpec.Builder entry =
        start(name())
            .addStatement("$T $N = $N.walk()", Spi.WALK, walk, variables.context())
            .beginControlFlow("while ($N.nextRun())", walk);
    MethodSpec dense = loop(false);
    MethodSpec fragments = loop(true);
    entry
        .beginControlFlow("if ($N.isFragment())", walk)
        .addStatement(visit(fragments))
        .nextControlFlow("else")
        .addStatement(visit(dense))
        .endControlFlow();
    return List.of(entry.endControlFlow().build(), dense, fragments);
  }

  private MethodSpec once() {
    SystemCall call = new SystemCall(system, receiver(), variables, scope.fork(), false);
    return start(name())
        .addCode(call.before())
        .addCode(call.eachRun())
        .addCode(call.invocation())
        .addCode(call.after())
        .build();
  }

  private MethodSpec batches() {
    SystemCall call = new SystemCall(system, receiver(), variables, scope.fork(), false);
    return start(name())
        .addCode(call.before())
        .addStatement("$T $N", Object.class, variables.batch())
        .beginControlFlow(
            "while (($N = $N.nextBatch()) != null)", variables.batch(), variables.context())
        .addCode(call.eachRun())
        .addCode(call.invocation())
        .endControlFlow()
        .addCode(call.after())
        .build();
  }

  private CodeBlock visit(MethodSpec loop) {
    CodeBlock receiver = system.isStatic() ? CodeBlock.of("") : CodeBlock.of(", $N", instance);
    return CodeBlock.of("$N($N$L, $N)", loop, variables.context(), receiver, variables.walk());
  }

  // The dense loop has none around it, which can keep the JIT from vectorising it.
  private MethodSpec loop(boolean fragments) {
    Scope locals = scope.fork();
    String to = locals.name("to");
    String changes = locals.name("changes");
    String walk = variables.walk();
    SystemCall call = new SystemCall(system, receiver(), variables, locals, fragments);
    CodeBlock run =
        call.eachRun().toBuilder()
            .addStatement("long $N = $N.changes()", changes, variables.clock())
            .beginControlFlow(
                "for (int $1N = $2N.from(), $3N = $2N.to(); $1N < $3N; $1N++)",
                variables.row(),
                walk,
                to)
            .add(call.invocation())
            .beginControlFlow("if ($N.changes() != $N)", variables.clock(), changes)
            .addStatement("$N.resumeAfter($N)", walk, variables.row())
            .addStatement("break")
            .endControlFlow()
            .endControlFlow()
            .build();
    MethodSpec.Builder method =
        start(name() + (fragments ? "fragments" : "run"))
            .addParameter(Spi.WALK, walk)
            .addCode(call.before());
    if (fragments) {
      method.beginControlFlow("do").addCode(run).endControlFlow("while ($N.nextFragment())", walk);
    } else {
      method.addCode(run);
    }
    return method.addCode(call.after()).build();
  }

  private CodeBlock receiver() {
    return system.isStatic() ? CodeBlock.of("$T", owner.name()) : Code.of(instance);
  }

  private MethodSpec.Builder start(String name) {
    MethodSpec.Builder method =
        Generated.helper(name).addParameter(Spi.SYSTEM_CONTEXT, variables.context());
    return system.isStatic() ? method : method.addParameter(owner.name(), instance);
  }
}
