package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.BundleMember;
import dev.colonnade.processor.model.BundleModel;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.Limits;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SchemaMethod;
import dev.colonnade.processor.model.SchemaModel;
import dev.colonnade.processor.model.SourceType;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.Trait;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes a schema's structural changes and events once, as default methods that its world and
 * buffers share.
 *
 * <p>A change to one entity, or an event, passes through thin layers: the first unwraps or wraps
 * its handles, the second unpacks its records, and the last takes only primitives. The JIT inlines
 * the thin ones, and so removes the handles and records even where it cannot inline the rest.
 */
final class ChangesWriter {
  private final SchemaModel schema;
  private final Map<ClassName, Integer> typeIds;
  private final Scope shared;
  private final String sink;
  private final String failure;
  private final String spawned;
  private final Priming priming = new Priming();
  private final Map<String, MethodSpec> helpers = new LinkedHashMap<>();
  private final Map<String, String> lastLayers = new HashMap<>();
  private final Scope methodNames = Scope.plain();

  ChangesWriter(SchemaModel schema, Map<ClassName, Integer> typeIds, Scope scope) {
    this.schema = schema;
    this.typeIds = typeIds;
    shared = scope.fork();
    sink = shared.name("sink");
    failure = shared.name("failure");
    spawned = shared.name("spawned");
  }

  TypeSpec write(ClassName name) {
    TypeSpec.Builder type =
        TypeSpec.interfaceBuilder(name)
            .addJavadoc(
                """
                The changes of the world and its buffers. A change to one entity has up to three layers,
                so that the JIT can inline the first two and remove the objects that they see: the public
                method unwraps handles, a private one checks and unpacks records, and the one that ends
                in {@code $$store} writes primitives.
                """)
            .addModifiers(Modifier.PRIVATE)
            .addSuperinterface(schema.source().generated(Role.CHANGES))
            .addMethod(
                MethodSpec.methodBuilder("sink")
                    .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
                    .returns(Spi.CHANGE_SINK)
                    .build());
    for (RecordModel record : schema.records()) {
      for (SchemaMethod method : SchemaMethod.allFor(record)) {
        if (method.operation().isChange()) {
          type.addMethod(recordChange(method));
        }
      }
    }
    for (int id = 0; id < schema.bundles().size(); id++) {
      for (BundleOperation operation : BundleOperation.values()) {
        type.addMethod(bundleChange(schema.bundles().get(id), id, operation));
      }
    }
    return type.addMethod(priming.write()).addMethods(helpers.values()).build();
  }

  private MethodSpec recordChange(SchemaMethod signature) {
    RecordModel record = signature.record();
    List<Parameter> keys = signature.keys();
    int handles = (int) keys.stream().filter(key -> key.type().equals(Api.ENTITY)).count();
    Change change =
        new Change(
            signature.name(),
            record.source(),
            TypeName.VOID,
            signature.parameters(),
            handles,
            record.is(Trait.EVENT));
    List<CodeBlock> others = change.parameters.subList(keys.size(), change.parameters.size());
    int id = Objects.requireNonNull(typeIds.get(record.type()));
    String add = record.is(Trait.RELATION) ? "link" : record.is(Trait.EVENT) ? "emit" : "add";
    switch (signature.operation()) {
      case ADD, EMIT -> change.carry(record, change.checked(record, others.get(0)), add, id);
      case ADD_FIELDS, EMIT_FIELDS ->
          change.carry(record, change.constructed(record, others), add, id);
      case REMOVE ->
          change.call(record.is(Trait.RELATION) ? "unlink" : "remove", change.handles(), id);
      case ADD_TO_ALL -> {
        List<CodeBlock> query = change.query();
        change.stage(record, change.checked(record, others.get(0)));
        change.call("addAll", query, id);
      }
      case REMOVE_FROM_ALL -> change.call("removeAll", change.query(), id);
      case SET_ENABLED ->
          change.body.addStatement(
              "$N.setEnabled($L, $L, $L)", sink, change.handles().get(0), id, others.get(0));
      default -> throw new IllegalArgumentException(signature.name() + " is no structural change");
    }
    return change.finish();
  }

  private MethodSpec bundleChange(BundleModel bundle, int id, BundleOperation operation) {
    Change change =
        new Change(
            operation.methodName(),
            bundle.source(),
            operation.returnType(),
            operation.parameters(bundle),
            operation == BundleOperation.ADD ? 1 : 0,
            false);
    List<CodeBlock> parameters = change.parameters;
    switch (operation) {
      case SPAWN -> change.carry(bundle, change.checked(bundle, parameters.get(0)), "spawn", id);
      case ADD -> change.carry(bundle, change.checked(bundle, parameters.get(1)), "addBundle", id);
      case SPAWN_MANY, SPAWN_MANY_INTO -> {
        CodeBlock into = CodeBlock.of("null");
        if (operation == BundleOperation.SPAWN_MANY_INTO) {
          into = parameters.get(2);
          change.body.addStatement("$L.clear()", Code.given(into, "into"));
        }
        change.stage(bundle, change.checked(bundle, parameters.get(1)));
        change.body.addStatement("$N.spawnMany($L, $L, $L)", sink, parameters.get(0), id, into);
      }
    }
    return change.finish();
  }

  private CodeBlock sinkCall(String action, List<CodeBlock> keys, int id) {
    return CodeBlock.of(
        "$N.$N($L)", sink, action, Code.list(keys, List.of(CodeBlock.of("$L", id))));
  }

  /** One default method, as it is being written. */
  private final class Change {
    private final Scope scope = shared.fork();
    private final CodeBlock.Builder body = CodeBlock.builder();
    private final String name;
    private final List<Parameter> declared;
    private final MethodSpec.Builder method;
    private final List<CodeBlock> parameters;
    private final int handleCount;
    private final boolean spawns;
    private final boolean emits;
    private final boolean layered;
    private final FirstLayer firstLayer;
    private boolean callsHelper;

    Change(
        String name,
        SourceType subject,
        TypeName returnType,
        List<Parameter> declared,
        int handleCount,
        boolean emits) {
      this.name = name;
      this.declared = declared;
      this.handleCount = handleCount;
      spawns = returnType.equals(Api.ENTITY);
      this.emits = emits;
      layered = spawns || emits || handleCount > 0;
      if (layered) {
        // javac's checks take quadratic time in the number of methods that share a name.
        String suffix =
            spawns || name.equals("add") || name.equals("emit") ? subject.simpleName() : "";
        method =
            Generated.helper(name + "$" + suffix)
                .returns(spawns ? TypeName.LONG : TypeName.VOID)
                .addParameter(Spi.CHANGE_SINK, sink);
      } else {
        method = Generated.override(name).addModifiers(Modifier.DEFAULT);
      }
      firstLayer = new FirstLayer(declared, handleCount);
      parameters = layered ? firstLayer.receive(method, scope) : scope.declare(method, declared);
    }

    CodeBlock checked(BundleMember member, CodeBlock value) {
      body.addStatement(Code.given(value, member.source().simpleName()));
      return value;
    }

    CodeBlock constructed(RecordModel record, List<CodeBlock> values) {
      CodeBlock value = Packing.construct(record, values);
      return record.hasFields()
          ? new Unpacker(body, scope, true).variable(record.type(), "value", value)
          : value;
    }

    List<CodeBlock> query() {
      body.addStatement(Code.given(parameters.get(0), "query"));
      return parameters.subList(0, 1);
    }

    List<CodeBlock> handles() {
      return parameters.subList(0, handleCount);
    }

    void stage(BundleMember member, CodeBlock value) {
      body.add(
          Payload.unpack(member, value, new Unpacker(body, scope, true))
              .stage(sink, typeIds, scope));
    }

    void call(String action, List<CodeBlock> keys, int id) {
      conclude(sinkCall(action, keys, id));
    }

    /**
     * Writes an event or a change to one entity or edge, with every check before the first slot is
     * taken.
     */
    void carry(BundleMember member, CodeBlock value, String action, int id) {
      List<Column> columns =
          member.components().flatMap(record -> record.columns().stream()).toList();
      if ((emits || !columns.isEmpty()) && Limits.fitParameterList(columns)) {
        Payload payload = Payload.unpack(member, value, new Unpacker(body, scope, false));
        String name =
            lastLayers.computeIfAbsent(
                action + id,
                unused -> methodNames.name(action + "$" + member.source().simpleName() + "$store"));
        callsHelper = true;
        helpers.computeIfAbsent(name, unused -> helper(name, payload, action, id));
        List<CodeBlock> leading =
            Stream.concat(Stream.of(Code.of(sink)), handles().stream()).toList();
        conclude(CodeBlock.of("$N($L)", name, Code.list(leading, payload.elements())));
      } else {
        stage(member, value);
        call(action, handles(), id);
      }
    }

    private MethodSpec helper(String name, Payload payload, String action, int id) {
      Scope inner = shared.fork();
      MethodSpec.Builder helper =
          Generated.helper(name)
              .returns(spawns ? TypeName.LONG : TypeName.VOID)
              .addParameter(Spi.CHANGE_SINK, sink);
      List<CodeBlock> bits =
          inner.declare(
              helper,
              declared.stream()
                  .limit(handleCount)
                  .map(key -> new Parameter(TypeName.LONG, key.name(), ""))
                  .toList());
      Payload received = payload.asParametersOf(helper, inner);
      helper.addCode(Code.inliningBarrier());
      if (spawns && !payload.shares()) {
        helper.addCode(received.stageTogether(sink, id, typeIds, inner));
        return helper.addStatement("return $L", sinkCall("spawnWritten", bits, id)).build();
      }
      return helper
          .addCode(received.stage(sink, typeIds, inner))
          .addStatement(spawns ? "return $L" : "$L", sinkCall(action, bits, id))
          .build();
    }

    private void conclude(CodeBlock call) {
      body.addStatement(spawns ? CodeBlock.of("return $L", call) : call);
    }

    MethodSpec finish() {
      if (!layered) {
        method.addStatement("$T $N = sink()", Spi.CHANGE_SINK, sink);
      }
      // Priming has no null handle to stop these.
      if (spawns || emits) {
        method
            .beginControlFlow("if ($N == null)", sink)
            .addStatement(spawns ? "return 0" : "return")
            .endControlFlow();
      }
      if (handleCount > 0 && !callsHelper) {
        method.addCode(Code.inliningBarrier());
      }
      for (int i = 0; i < handleCount; i++) {
        method
            .beginControlFlow(
                "if ($T.refusesAbsent($N, $L, $S))",
                Spi.UNWRAPPING,
                sink,
                parameters.get(i),
                declared.get(i).name())
            .addStatement("return")
            .endControlFlow();
      }
      method
          .beginControlFlow("try")
          .addCode(body.build())
          .nextControlFlow("catch ($T $N)", RuntimeException.class, failure)
          .addStatement("$N.reject($N)", sink, failure);
      if (spawns) {
        method.addStatement("return 0");
      }
      MethodSpec whole = method.endControlFlow().build();
      return layered ? outerLayerOf(whole) : whole;
    }

    private MethodSpec outerLayerOf(MethodSpec inner) {
      helpers.put(name + declared, inner);
      MethodSpec.Builder outer = Generated.override(name).addModifiers(Modifier.DEFAULT);
      List<CodeBlock> arguments = firstLayer.passOn(shared.fork().declare(outer, declared));
      priming.add(name, declared);
      CodeBlock call =
          CodeBlock.of("$N($L)", inner, Code.list(List.of(CodeBlock.of("sink()")), arguments));
      if (spawns) {
        return outer
            .returns(Api.ENTITY)
            .addStatement("long $N = $L", spawned, call)
            .addStatement("return new $T($N)", Api.ENTITY, spawned)
            .build();
      }
      return outer.addStatement(call).build();
    }
  }
}
