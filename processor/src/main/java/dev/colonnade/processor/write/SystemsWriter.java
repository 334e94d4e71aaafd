package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SourceType;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.SystemModel;
import dev.colonnade.processor.model.SystemsModel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code XSystems}, which makes a task for each system of a class. */
final class SystemsWriter {
  private final SystemsModel systems;
  private final SourceType source;
  private final ClassName name;
  private final Scope scope;

  SystemsWriter(SystemsModel systems) {
    this.systems = systems;
    source = systems.source();
    name = source.generated(Role.SYSTEMS);
    Stream<ClassName> used =
        systems.systems().stream()
            .flatMap(
                system ->
                    Stream.concat(
                        system.records().map(RecordModel::plumbing),
                        system.parameters().stream().map(Binding::type)));
    scope = Scope.naming(Stream.concat(Stream.of(source.name()), used));
  }

  GeneratedFile write() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc(
                "The systems of {@code $L}, as tasks for a schedule.\n", source.simpleName())
            .addModifiers(Modifier.FINAL)
            .addStaticBlock(Generated.versionCheck(source))
            .addMethod(Generated.noInstances());
    for (SystemModel system : systems.systems()) {
      SystemBodyWriter body = new SystemBodyWriter(source, system, scope);
      type.addMethod(factory(system, body.name())).addMethods(body.write());
    }
    return Generated.file(source, Role.SYSTEMS, type);
  }

  private MethodSpec factory(SystemModel system, String body) {
    String title = source.simpleName() + "." + system.name();
    MethodSpec.Builder method =
        Generated.getter(system.name(), Api.SYSTEM_TASK, "a task that calls {@code $L}", title)
            .addModifiers(Modifier.STATIC);
    Scope locals = scope.fork();
    String spec = locals.name("spec");
    if (system.isStatic()) {
      method.addStatement(
          "$1T $2N = new $1T($3S, $4T::$5N)", Spi.SYSTEM_SPEC, spec, title, name, body);
    } else {
      Parameter receiver = new Parameter(source.name(), "instance", "the object to call it on");
      CodeBlock instance = locals.document(method, List.of(receiver)).get(0);
      method.addStatement(
          "$1T $2N = new $1T($3S, $4N -> $5N($4N, $6L))",
          Spi.SYSTEM_SPEC,
          spec,
          title,
          locals.name("context"),
          body,
          instance);
      method.addStatement("$N.on($L)", spec, instance);
    }
    if (system.batch().isPresent()) {
      ClassName query = system.batch().get().type().enclosingClassName();
      method.addStatement("$1N.forEachBatch($2T::new, $2T::batches)", spec, query);
    } else if (system.filter().isPresent()) {
      String rows = locals.name("rows");
      method.addCode(Code.querySpec(rows, title, system.terms(), system.filter().get()));
      method.addStatement("$N.forEach($N)", spec, rows);
    }
    if (system.parallel()) {
      method.addStatement("$N.parallel()", spec);
    }
    for (Binding parameter : system.parameters()) {
      declaration(parameter).ifPresent(call -> method.addStatement("$N.$L", spec, call));
    }
    return method.addStatement("return $N", spec).build();
  }

  private static Optional<CodeBlock> declaration(Binding parameter) {
    if (parameter instanceof Binding.WholeWorld) {
      return Optional.of(CodeBlock.of("takesWorld($T.class)", parameter.type()));
    }
    if (parameter instanceof Binding.Buffer) {
      return Optional.of(CodeBlock.of("takesCommands($T.class)", parameter.type()));
    }
    if (parameter instanceof Binding.OtherQuery) {
      return Optional.of(CodeBlock.of("takesQuery($T::new)", parameter.type()));
    }
    if (parameter instanceof Binding.Index) {
      return Optional.of(CodeBlock.of("takesIndex($T::new)", parameter.type()));
    }
    if (parameter instanceof Binding.Value value && !value.isTerm()) {
      return Optional.of(
          CodeBlock.of("takesSingleton($L, $L)", Code.layout(value.record()), Code.access(value)));
    }
    return Optional.empty();
  }
}
