package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.BundleModel;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SchemaMethod;
import dev.colonnade.processor.model.SchemaModel;
import dev.colonnade.processor.model.SourceType;
import dev.colonnade.processor.model.Spi;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Writes a schema's plumbing: its type ids, and the classes behind its interfaces. */
final class SchemaWriter {
  private final SchemaModel schema;
  private final SourceType source;
  private final Scope scope;
  private final Map<ClassName, Integer> typeIds = new HashMap<>();
  private final ClassName changesType;
  private final ClassName commandsType;
  private final ClassName worldType;

  SchemaWriter(SchemaModel schema) {
    this.schema = schema;
    source = schema.source();
    scope = Scope.naming(schema.records().stream().map(RecordModel::plumbing));
    // Id 0 is the built-in ChildOf.
    schema.records().forEach(record -> typeIds.put(record.type(), typeIds.size() + 1));
    ClassName plumbing = source.generated(Role.PLUMBING);
    changesType = plumbing.nestedClass("Changes$");
    commandsType = plumbing.nestedClass("Commands$");
    worldType = plumbing.nestedClass("World$");
  }

  GeneratedFile write() {
    BundleLinks links = new BundleLinks(schema);
    String spec = scope.fork().name("spec");
    TypeSpec.Builder type =
        TypeSpec.classBuilder(source.generated(Role.PLUMBING))
            .addJavadoc("The world and buffers of {@code $L}.\n", source.simpleName())
            .addModifiers(Modifier.FINAL)
            .addStaticBlock(Generated.versionCheck(source).toBuilder().add(links.call()).build())
            .addMethod(Generated.noInstances())
            .addMethod(
                MethodSpec.methodBuilder("create")
                    .addModifiers(Modifier.STATIC)
                    .returns(source.generated(Role.WORLD))
                    .addComment("This refuses stale code, before the world's class runs any.")
                    .addStatement("$T $N = spec()", Spi.SCHEMA_SPEC, spec)
                    .addStatement("return new $T($N)", worldType, spec)
                    .build())
            .addMethod(spec())
            .addType(new ChangesWriter(schema, typeIds, scope).write(changesType))
            .addType(commands())
            .addType(world());
    links.addTo(type);
    return Generated.hiddenFile(source, Role.PLUMBING, type);
  }

  private MethodSpec spec() {
    String spec = scope.fork().name("spec");
    MethodSpec.Builder method =
        Generated.helper("spec")
            .returns(Spi.SCHEMA_SPEC)
            .addStatement("$1T $2N = new $1T($3S)", Spi.SCHEMA_SPEC, spec, source.simpleName());
    for (RecordModel record : schema.records()) {
      method.addCode(
          "$N.add($L, $L); // type $L\n",
          spec,
          Code.layout(record),
          Shape.of(record),
          typeIds.get(record.type()));
    }
    for (BundleModel bundle : schema.bundles()) {
      List<CodeBlock> ids =
          bundle.components().map(part -> CodeBlock.of("$L", typeIds.get(part.type()))).toList();
      method.addStatement(
          "$N.addBundle($L)",
          spec,
          Code.list(List.of(CodeBlock.of("$T.class", bundle.source().name())), ids));
    }
    return method.addStatement("return $N", spec).build();
  }

  private TypeSpec commands() {
    return implementation(commandsType, Spi.ABSTRACT_COMMANDS, Role.COMMANDS)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(Spi.CHANGE_SINK, "sink")
                .addStatement("super(sink)")
                .build())
        .build();
  }

  private TypeSpec world() {
    TypeName parent =
        ParameterizedTypeName.get(Spi.ABSTRACT_WORLD, source.generated(Role.COMMANDS));
    TypeSpec.Builder type =
        implementation(worldType, parent, Role.WORLD)
            .addStaticBlock(
                CodeBlock.builder()
                    .addStatement("new $T(null).$N()", commandsType, Priming.METHOD)
                    .build())
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(Spi.SCHEMA_SPEC, "spec")
                    .addStatement("super(spec, $T::new)", commandsType)
                    .build());
    for (RecordModel record : schema.records()) {
      int id = Objects.requireNonNull(typeIds.get(record.type()));
      for (SchemaMethod method : SchemaMethod.allFor(record)) {
        if (!method.operation().isChange()) {
          type.addMethod(new WorldMethodWriter(method, id, scope.fork()).write());
        }
      }
    }
    return type.build();
  }

  private TypeSpec.Builder implementation(ClassName name, TypeName parent, Role role) {
    return Generated.privateClass(name)
        .superclass(parent)
        .addSuperinterface(source.generated(role))
        .addSuperinterface(changesType);
  }
}
