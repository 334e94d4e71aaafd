package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.FieldModel;
import dev.colonnade.processor.model.FlattenedRecord;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SourceType;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.Trait;
import dev.colonnade.processor.model.TypeNames;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes {@code XView} and {@code XRef}. */
final class CursorWriter {
  private static final String COLUMNS_FIELD = "columns$";
  private static final CodeBlock COLUMNS = CodeBlock.of("this.$N", COLUMNS_FIELD);

  private final RecordModel record;
  private final SourceType source;
  private final Scope setterScope = Scope.plain();

  CursorWriter(RecordModel record) {
    this.record = record;
    source = record.source();
    setterScope.name("row");
  }

  GeneratedFile view() {
    TypeSpec.Builder type = cursor(Role.VIEW, "Reads", Spi.CURSOR);
    type.addField(source.generated(Role.COLUMNS), COLUMNS_FIELD).addMethod(place());
    if (!record.hasRef()) {
      type.addModifiers(Modifier.FINAL);
    }
    if (record.is(Trait.RELATION)) {
      CodeBlock target =
          CodeBlock.of(
              "new $T($L.$N[row])", Api.ENTITY, COLUMNS, ColumnsWriter.targetsField(record));
      type.addMethod(getter("target", Api.ENTITY, "the entity at which the edge ends", target));
    }
    for (FieldModel field : record.allFields()) {
      String result = "the current {@code " + field.name() + "}";
      type.addMethod(
          getter(
              field.name(),
              field.annotated().inSignature(),
              result,
              Packing.load(record, field, COLUMNS)));
    }
    CodeBlock whole = Code.read(record, COLUMNS, Code.of("row"));
    type.addMethod(getter("get", record.type(), "a copy of the whole value", whole));
    return Generated.file(source, Role.VIEW, type.addMethod(description()));
  }

  private MethodSpec place() {
    return MethodSpec.methodBuilder("place$")
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PROTECTED, Modifier.FINAL)
        .addParameter(Object.class, "columns")
        .addParameter(int.class, "row")
        .addStatement("$L = ($T) columns", COLUMNS, source.generated(Role.COLUMNS))
        .addStatement("$T.seek(this, row)", Spi.CURSORS)
        .build();
  }

  private MethodSpec description() {
    String value = record.is(Trait.RELATION) ? "() -> get() + \" to \" + target()" : "this::get";
    return Generated.getter(
            "toString", ClassName.get(String.class), "the current value as text, or why it is gone")
        .addAnnotation(Override.class)
        .addModifiers(Modifier.FINAL)
        .addStatement("return $T.describe($S, $L)", Spi.CHECKS, record.name(), value)
        .build();
  }

  GeneratedFile ref() {
    TypeSpec.Builder type =
        cursor(Role.REF, "Reads and writes", source.generated(Role.VIEW))
            .addModifiers(Modifier.FINAL);
    for (FieldModel field : record.allFields()) {
      if (!isUnpackedSetter(field) && !record.isInKey(field)) {
        type.addMethod(fieldSetter(field));
      }
    }
    if (record.is(Trait.KEYED)) {
      type.addJavadoc(
          "It cannot change an index key: use the world's {@code set}, or {@code add}.\n");
    } else {
      addWholeSetters(type);
    }
    return Generated.file(source, Role.REF, type);
  }

  private void addWholeSetters(TypeSpec.Builder type) {
    if (record.hasUnpackedOverloads()) {
      MethodSpec.Builder set =
          setter("set", "Writes every field, through the record's constructor.");
      List<CodeBlock> values =
          setterScope
              .fork()
              .document(set, record.columns().stream().map(Column::asParameter).toList());
      type.addMethod(
          set.addStatement(Packing.store(record, COLUMNS, Code.of("row"), values)).build());
    }
    MethodSpec.Builder set = setter("set", "Writes the whole value.");
    Parameter value = new Parameter(record.type(), "value", "the new value");
    type.addMethod(setWhole(set, setterScope.fork().document(set, List.of(value)).get(0)));
  }

  // A lone column named "set" has a setter with the signature of the one for all columns.
  private boolean isUnpackedSetter(FieldModel field) {
    return field.name().equals("set")
        && record.columns().stream()
            .map(column -> TypeNames.erase(column.type()))
            .toList()
            .equals(List.of(TypeNames.erase(field.type())));
  }

  private TypeSpec.Builder cursor(Role role, String verbs, ClassName parent) {
    return TypeSpec.classBuilder(source.generated(role))
        .addJavadoc(
            "$L one {@code $L} in place. Valid until its walk ends, or the next sync point.\n",
            verbs,
            source.simpleName())
        .superclass(parent)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(Spi.CLOCK, "clock")
                .addStatement("super(clock)")
                .build());
  }

  private static MethodSpec getter(String name, TypeName type, String result, CodeBlock value) {
    return Generated.getter(name, type, "$L", result)
        .addModifiers(Modifier.FINAL)
        .addStatement("int row = $T.readRow(this)", Spi.CURSORS)
        .addStatement("return $L", value)
        .build();
  }

  private static MethodSpec.Builder setter(String name, String summary) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("$L\n", summary)
        .addModifiers(Modifier.PUBLIC)
        .addStatement("int row = $T.writeRow(this)", Spi.CURSORS);
  }

  private MethodSpec fieldSetter(FieldModel field) {
    MethodSpec.Builder method =
        setter(
            field.name(),
            "Writes {@code " + field.name() + "} alone, bypassing the record's constructor.");
    Scope scope = setterScope.fork();
    CodeBlock value =
        scope.document(method, List.of(field.asParameter("value", "the new value"))).get(0);
    CodeBlock.Builder body = CodeBlock.builder();
    List<CodeBlock> elements =
        new Unpacker(body, scope, field instanceof FlattenedRecord)
            .elements(field, value, source.simpleName() + "." + field.name());
    body.add(Unpacker.store(field.columns().toList(), COLUMNS, elements));
    return method.addCode(body.build()).build();
  }

  private MethodSpec setWhole(MethodSpec.Builder method, CodeBlock value) {
    return method.addStatement("$T.set($L, row, $L)", record.plumbing(), COLUMNS, value).build();
  }
}
