package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.BundleModel;
import dev.colonnade.processor.model.Operation;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SchemaMethod;
import dev.colonnade.processor.model.SchemaModel;
import dev.colonnade.processor.model.SourceType;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes a schema's {@code Changes}, {@code Commands} and {@code World} interfaces. */
final class SchemaInterfaceWriter {
  private final SchemaModel schema;
  private final SourceType source;

  SchemaInterfaceWriter(SchemaModel schema) {
    this.schema = schema;
    source = schema.source();
  }

  GeneratedFile changes() {
    TypeSpec.Builder type =
        start(
            Role.CHANGES,
            "The structural changes and events of {@code $L}, on a world or in a buffer.",
            Api.CHANGES);
    addRecordMethods(type, true);
    for (BundleModel bundle : schema.bundles()) {
      if (!schema.inherited().contains(bundle.source().name())) {
        for (BundleOperation operation : BundleOperation.values()) {
          type.addMethod(bundleMethod(bundle, operation));
        }
      }
    }
    return Generated.file(source, Role.CHANGES, type);
  }

  GeneratedFile commands() {
    TypeSpec.Builder type =
        start(
            Role.COMMANDS,
            "A buffer of changes to a world of {@code $L}.",
            source.generated(Role.CHANGES),
            Api.COMMANDS);
    return Generated.file(source, Role.COMMANDS, type);
  }

  GeneratedFile world() {
    TypeSpec.Builder type =
        start(
            Role.WORLD,
            "A world that holds what {@code $L} lists.",
            source.generated(Role.CHANGES),
            Api.WORLD);
    type.addMethod(
        Generated.getter("create", source.generated(Role.WORLD), "a new, empty world")
            .addModifiers(Modifier.STATIC)
            .addStatement("return $T.create()", source.generated(Role.PLUMBING))
            .build());
    type.addMethod(buffer("commands").build());
    for (String factory : List.of("createCommands", "createLocalCommands")) {
      type.addMethod(buffer(factory).build());
      type.addMethod(buffer(factory).addParameter(int.class, "budget").build());
    }
    addRecordMethods(type, false);
    return Generated.file(source, Role.WORLD, type);
  }

  private TypeSpec.Builder start(Role role, String summary, ClassName... parents) {
    TypeSpec.Builder type =
        TypeSpec.interfaceBuilder(source.generated(role))
            .addJavadoc(summary + " Only Colonnade implements it.\n", source.simpleName())
            .addSuperinterfaces(List.of(parents));
    schema.includes().forEach(included -> type.addSuperinterface(included.generated(role)));
    return type;
  }

  private MethodSpec.Builder buffer(String name) {
    return Generated.override(name)
        .addModifiers(Modifier.ABSTRACT)
        .returns(source.generated(Role.COMMANDS));
  }

  private void addRecordMethods(TypeSpec.Builder type, boolean changes) {
    schema.records().stream()
        .flatMap(record -> SchemaMethod.allFor(record).stream())
        .filter(method -> method.operation().isChange() == changes)
        .filter(this::needsDeclaring)
        .map(
            method ->
                declare(method.name(), method.returnType(), method.parameters())
                    .addJavadoc(SchemaDocs.summary(method)))
        .forEach(method -> type.addMethod(method.build()));
  }

  // An included schema that 0.1.0 generated has no onChange methods to inherit.
  private boolean needsDeclaring(SchemaMethod method) {
    return method.operation() == Operation.ON_CHANGE
        || !schema.inherited().contains(method.record().type());
  }

  private static MethodSpec bundleMethod(BundleModel bundle, BundleOperation operation) {
    return declare(operation.methodName(), operation.returnType(), operation.parameters(bundle))
        .addJavadoc(operation.summary(bundle))
        .build();
  }

  private static MethodSpec.Builder declare(
      String name, TypeName returnType, List<Parameter> parameters) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
            .returns(returnType);
    Scope.plain().document(method, parameters);
    return method;
  }
}
