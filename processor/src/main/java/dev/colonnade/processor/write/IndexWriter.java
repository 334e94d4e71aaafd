package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.ColumnKind;
import dev.colonnade.processor.model.FieldModel;
import dev.colonnade.processor.model.Identifiers;
import dev.colonnade.processor.model.Limits;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SourceType;
import dev.colonnade.processor.model.Spi;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes {@code XIndex}, which gives the runtime's index of each key a typed face. Whatever takes a
 * key or returns a handle stays small enough to inline, so that the JIT can remove those objects.
 */
final class IndexWriter {
  private static final Parameter WORLD =
      new Parameter(Api.WORLD, "world", "a world whose schema holds the component");
  private static final Parameter INTO =
      new Parameter(Api.ENTITY_LIST, "into", "the list to refill");

  private final RecordModel record;
  private final SourceType source;
  private final Scope scope;

  IndexWriter(RecordModel record) {
    this.record = record;
    source = record.source();
    scope = Scope.naming(Stream.of(record.plumbing()));
  }

  GeneratedFile write() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(source.generated(Role.INDEX))
            .addJavadoc(
                "Finds entities by the keys of their {@code $L}, enabled or not. It follows every change to its world.\n",
                source.simpleName())
            .addModifiers(Modifier.FINAL)
            .addStaticBlock(shapeCheck());
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addJavadoc("Opens a world's index, which the first use builds and the others share.\n")
            .addModifiers(Modifier.PUBLIC);
    CodeBlock world = scope.fork().document(constructor, List.of(WORLD)).get(0);
    List<Key> keys = record.keys().stream().map(Key::new).toList();
    for (Key key : keys) {
      type.addField(Spi.KEY_INDEX, key.index, Modifier.PRIVATE, Modifier.FINAL);
      constructor.addStatement(key.open(world));
    }
    type.addMethod(constructor.build());
    for (Key key : keys) {
      type.addMethods(List.of(key.first(), key.all(), key.allInto(), key.count()))
          .addMethods(key.group());
    }
    return Generated.file(source, Role.INDEX, type.addMethod(list()));
  }

  // A build may leave the class behind when its component loses its last key.
  private CodeBlock shapeCheck() {
    return CodeBlock.builder()
        .add("// This refuses a component that has changed since this class was generated.\n")
        .addStatement(
            "new $T($S).add($L, $L)",
            Spi.SCHEMA_SPEC,
            source.generated(Role.INDEX).simpleName(),
            Code.layout(record),
            Shape.of(record))
        .build();
  }

  private static MethodSpec list() {
    return Generated.helper("list")
        .returns(Api.ENTITY_LIST)
        .addParameter(Spi.KEY_INDEX, "index")
        .addParameter(int.class, "group")
        .addParameter(Api.ENTITY_LIST, "into")
        .addCode(Code.inliningBarrier())
        .addStatement("return index.all(group, $L)", Code.given(Code.of("into"), "into"))
        .build();
  }

  /** The members for one key. */
  private final class Key {
    private final FieldModel field;
    private final List<Column> columns;
    private final Parameter value;
    private final String index;
    private final String group;

    Key(FieldModel field) {
      this.field = field;
      columns = field.columns().toList();
      value = field.asParameter("key", "the value to look for");
      index = scope.name(named("by"));
      group = named("groupBy");
    }

    CodeBlock open(CodeBlock world) {
      return CodeBlock.of(
          "$N = $T.of($L, $L, $L, $L)",
          index,
          Spi.INDEXES,
          world,
          Code.layout(record),
          record.columns().indexOf(columns.get(0)),
          columns.size());
    }

    MethodSpec first() {
      MethodSpec.Builder method =
          start(
              "firstBy",
              Api.ENTITY,
              "the lowest handle with this {@code $L}, or {@code Entity.NONE}");
      return method.addStatement("return $N.first($N($L))", index, group, keyOf(method)).build();
    }

    MethodSpec all() {
      MethodSpec.Builder method =
          start(
              "allBy",
              Api.ENTITY_LIST,
              "a new list of the entities with this {@code $L}, by ascending handle");
      return method
          .addStatement("return $N($L, new $T())", named("allBy"), keyOf(method), Api.ENTITY_LIST)
          .build();
    }

    MethodSpec allInto() {
      MethodSpec.Builder method =
          start(
              "allBy",
              Api.ENTITY_LIST,
              "the given list, holding the entities with this {@code $L} by ascending handle");
      List<CodeBlock> given = scope.fork().document(method, List.of(value, INTO));
      return method
          .addStatement("return list($N, $N($L), $L)", index, group, given.get(0), given.get(1))
          .build();
    }

    MethodSpec count() {
      MethodSpec.Builder method =
          start("countBy", TypeName.INT, "how many entities have this {@code $L}");
      return method.addStatement("return $N.count($N($L))", index, group, keyOf(method)).build();
    }

    /** The methods that find a key's group. A record is taken apart in a layer of its own. */
    List<MethodSpec> group() {
      Scope locals = scope.fork();
      MethodSpec.Builder method = finder(group);
      CodeBlock key = locals.declare(method, List.of(value)).get(0);
      CodeBlock.Builder unpacking = CodeBlock.builder();
      List<CodeBlock> elements =
          new Unpacker(unpacking, locals, false)
              .elements(field, key, source.simpleName() + "." + field.name());
      method.addCode(unpacking.build());
      if (field instanceof Column || !Limits.fitParameterList(columns)) {
        return List.of(narrowing(method, elements, locals));
      }
      Scope inner = scope.fork();
      MethodSpec.Builder last = finder(named("narrowBy"));
      List<CodeBlock> received =
          inner.declare(last, columns.stream().map(Column::asElement).toList());
      method.addStatement("return $N($L)", named("narrowBy"), Code.list(elements.stream()));
      return List.of(method.build(), narrowing(last, received, inner));
    }

    private MethodSpec narrowing(
        MethodSpec.Builder method, List<CodeBlock> elements, Scope locals) {
      // The search for one number is short enough to inline.
      if (columns.size() > 1 || columns.get(0).kind() == ColumnKind.STRING) {
        method.addCode(Code.inliningBarrier());
      }
      String found = locals.name("group");
      method.addStatement("int $N = $T.ROOT", found, Spi.KEY_INDEX);
      for (int i = 0; i < columns.size(); i++) {
        String asNumber = columns.get(i).kind() == ColumnKind.BOOLEAN ? " ? 1 : 0" : "";
        method.addStatement(
            "$1N = $2N.narrow($1N, $3L$4L)", found, index, elements.get(i), asNumber);
      }
      return method.addStatement("return $N", found).build();
    }

    private static MethodSpec.Builder finder(String name) {
      return MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE).returns(int.class);
    }

    private MethodSpec.Builder start(String prefix, TypeName returnType, String result) {
      return Generated.getter(named(prefix), returnType, result, field.name());
    }

    private CodeBlock keyOf(MethodSpec.Builder method) {
      return scope.fork().document(method, List.of(value)).get(0);
    }

    private String named(String prefix) {
      return Identifiers.join(prefix, field.name());
    }
  }
}
