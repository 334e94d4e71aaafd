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
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SourceType;
import dev.colonnade.processor.model.Spi;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code XIndex}, which gives the runtime's index of each key a typed face. */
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
            .addModifiers(Modifier.FINAL);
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
      type.addMethods(List.of(key.first(), key.all(), key.allInto(), key.count(), key.group()));
    }
    return Generated.file(source, Role.INDEX, type);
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
          .addStatement(
              "return $N.all($N($L), $L)",
              index,
              group,
              given.get(0),
              Code.given(given.get(1), "into"))
          .build();
    }

    MethodSpec count() {
      MethodSpec.Builder method =
          start("countBy", TypeName.INT, "how many entities have this {@code $L}");
      return method.addStatement("return $N.count($N($L))", index, group, keyOf(method)).build();
    }

    MethodSpec group() {
      Scope locals = scope.fork();
      MethodSpec.Builder method =
          MethodSpec.methodBuilder(group).addModifiers(Modifier.PRIVATE).returns(int.class);
      CodeBlock key = locals.declare(method, List.of(value)).get(0);
      String found = locals.name("group");
      CodeBlock.Builder body = CodeBlock.builder();
      List<CodeBlock> elements =
          new Unpacker(body, locals, false)
              .elements(field, key, source.simpleName() + "." + field.name());
      body.addStatement("int $N = $T.ROOT", found, Spi.KEY_INDEX);
      for (int i = 0; i < columns.size(); i++) {
        String asNumber = columns.get(i).kind() == ColumnKind.BOOLEAN ? " ? 1 : 0" : "";
        body.addStatement("$1N = $2N.narrow($1N, $3L$4L)", found, index, elements.get(i), asNumber);
      }
      return method.addCode(body.build()).addStatement("return $N", found).build();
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
