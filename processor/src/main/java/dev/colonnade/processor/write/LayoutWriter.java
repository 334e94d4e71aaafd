package dev.colonnade.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.ColumnKind;
import dev.colonnade.processor.model.FieldModel;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SourceType;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.Trait;
import dev.colonnade.processor.model.TypeNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * Writes a record's plumbing: its layout, and the static methods that other generated code calls.
 */
final class LayoutWriter {
  private static final Parameter COLUMNS =
      new Parameter(ClassName.OBJECT, "columns", "the columns object");
  private static final Parameter ROW = new Parameter(TypeName.INT, "row", "the row");
  private static final CodeBlock TYPED = Code.of("typed");

  private final RecordModel record;
  private final SourceType source;
  private final List<Column> columns;
  private final ClassName columnsType;
  private final Parameter value;
  private final FieldOrderChecks orderChecks;

  LayoutWriter(RecordModel record) {
    this.record = record;
    source = record.source();
    columns = record.columns();
    columnsType = record.columnsType();
    value = new Parameter(record.type(), "value", "the record");
    orderChecks = new FieldOrderChecks(record);
  }

  GeneratedFile write() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(record.plumbing())
            .addJavadoc(
                "How {@code $L} maps to arrays. Only generated code uses it.\n",
                source.simpleName())
            .addModifiers(Modifier.FINAL)
            .superclass(ParameterizedTypeName.get(Spi.LAYOUT, record.type()));
    addStatics(type);
    type.addMethod(constructor()).addMethod(describeColumns());
    if (record.hasView()) {
      type.addMethod(cursorFactory("view", Role.VIEW));
    }
    if (record.hasRef()) {
      type.addMethod(cursorFactory("ref", Role.REF));
    }
    type.addMethod(get());
    if (record.hasFields()) {
      type.addMethod(set());
      if (record.isNarrow()) {
        type.addMethod(put());
      }
    }
    type.addMethods(List.of(newColumns(), bind(), read(), writeValue(), copy()));
    type.addMethods(orderChecks.methods());
    if (record.is(Trait.EVENT) && record.hasFields()) {
      type.addType(ColumnsWriter.nested(record));
    }
    return Generated.file(source, Role.PLUMBING, type);
  }

  private void addStatics(TypeSpec.Builder type) {
    CodeBlock.Builder initializer = Generated.versionCheck(source).toBuilder();
    for (Column column : columns) {
      if (column.kind() == ColumnKind.ENUM) {
        type.addField(FieldDescriptors.constants(column));
      }
    }
    type.addField(
        FieldSpec.builder(
                record.plumbing(), "LAYOUT", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addJavadoc("The only instance.\n")
            .build());
    type.addField(
        FieldSpec.builder(int.class, "SHAPE$", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addJavadoc("Changes with the columns' order, so that build tools see a new API.\n")
            .initializer(Shape.of(record))
            .build());
    initializer.addStatement("LAYOUT = new $T()", record.plumbing()).add(orderChecks.calls());
    type.addStaticBlock(initializer.build());
  }

  private MethodSpec constructor() {
    String flags =
        record.traits().stream().sorted().map(Trait::name).collect(Collectors.joining(" | "));
    return MethodSpec.constructorBuilder()
        .addModifiers(Modifier.PRIVATE)
        .addStatement(
            "super($T.class, $S, $L, new $T[] {$L}, describeColumns())",
            record.type(),
            record.name(),
            flags.isEmpty() ? "0" : flags,
            String.class,
            Code.strings(record.formerNames()))
        .build();
  }

  private MethodSpec describeColumns() {
    Scope scope =
        Scope.naming(
            columns.stream()
                .filter(column -> column.kind() == ColumnKind.ENUM)
                .map(column -> (ClassName) column.type()));
    String fields = scope.name("fields");
    MethodSpec.Builder method =
        Generated.helper("describeColumns")
            .returns(ArrayTypeName.of(Spi.FIELD))
            .addStatement("$1T[] $2N = new $1T[$3L]", Spi.FIELD, fields, columns.size());
    List<String> paths = record.fields().stream().flatMap(FieldModel::paths).toList();
    for (int i = 0; i < columns.size(); i++) {
      method.addStatement(
          "$N[$L] = $L", fields, i, FieldDescriptors.describe(columns.get(i), paths.get(i)));
      for (Map.Entry<String, String> rename :
          columns.get(i).saving().formerConstants().entrySet()) {
        method.addStatement(
            "$1N[$2L] = $1N[$2L].withFormerConstant($3S, $4S)",
            fields,
            i,
            rename.getKey(),
            rename.getValue());
      }
    }
    return method.addStatement("return $N", fields).build();
  }

  private MethodSpec cursorFactory(String name, Role role) {
    MethodSpec.Builder method =
        Generated.getter(name, source.generated(role), "a new cursor that is not placed yet")
            .addModifiers(Modifier.STATIC);
    Scope.plain()
        .document(method, List.of(new Parameter(Spi.CLOCK, "clock", "what ends its life")));
    return method.addStatement("return new $T(clock)", source.generated(role)).build();
  }

  private MethodSpec get() {
    MethodSpec.Builder method =
        Generated.getter("get", record.type(), "the record at an address")
            .addModifiers(Modifier.STATIC);
    Scope.plain().document(method, List.of(COLUMNS, ROW));
    if (record.hasFields()) {
      method.addCode(cast("typed", "columns"));
    }
    return method.addStatement("return $L", Packing.load(record, TYPED)).build();
  }

  private MethodSpec set() {
    MethodSpec.Builder method =
        storing("set", "Stores a record, or nothing if it holds a forbidden null.");
    Scope scope = addressed(method);
    CodeBlock variable = scope.document(method, List.of(value)).get(0);
    CodeBlock.Builder body =
        CodeBlock.builder().addStatement(Code.given(variable, source.simpleName()));
    List<CodeBlock> elements =
        new Unpacker(body, scope, !record.isNarrow()).elements(record, variable);
    if (record.isNarrow()) {
      body.addStatement("put(columns, row, $L)", Code.list(elements.stream()));
    } else {
      body.add(cast("typed", "columns")).add(Unpacker.store(columns, TYPED, elements));
    }
    return method.addCode(body.build()).build();
  }

  private MethodSpec put() {
    MethodSpec.Builder method = storing("put", "Stores one element in each column.");
    List<CodeBlock> elements =
        addressed(method).document(method, columns.stream().map(Column::asElement).toList());
    return method
        .addCode(cast("typed", "columns"))
        .addCode(Unpacker.store(columns, TYPED, elements))
        .build();
  }

  private static MethodSpec.Builder storing(String name, String summary) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("$L\n", summary)
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC);
  }

  private static Scope addressed(MethodSpec.Builder method) {
    Scope scope = Scope.plain();
    scope.name("typed");
    scope.document(method, List.of(COLUMNS, ROW));
    return scope;
  }

  private MethodSpec newColumns() {
    return Generated.override("newColumns")
        .returns(Object.class)
        .addStatement("return new $T()", record.hasArrays() ? columnsType : ClassName.OBJECT)
        .build();
  }

  private MethodSpec bind() {
    MethodSpec.Builder method =
        Generated.override("bind")
            .addParameter(Object.class, "columns")
            .addParameter(Object[].class, "arrays");
    if (columns.stream()
        .anyMatch(column -> !TypeNames.erase(column.type()).equals(column.type()))) {
      method.addAnnotation(
          AnnotationSpec.builder(SuppressWarnings.class)
              .addMember("value", "$S", "unchecked")
              .build());
    }
    if (record.hasArrays()) {
      method.addCode(cast("typed", "columns"));
    }
    int index = 0;
    for (Map.Entry<String, TypeName> array : arrays().entrySet()) {
      method.addStatement(
          "typed.$N = ($T[]) arrays[$L]", array.getKey(), array.getValue(), index++);
    }
    return method.build();
  }

  private MethodSpec read() {
    MethodSpec.Builder method = Generated.override("read").returns(record.type());
    Scope.plain().declare(method, List.of(COLUMNS, ROW));
    return method.addStatement("return get(columns, row)").build();
  }

  private MethodSpec writeValue() {
    MethodSpec.Builder method = Generated.override("write");
    Scope.plain().declare(method, List.of(COLUMNS, ROW, value));
    return method
        .addStatement(
            record.hasFields()
                ? CodeBlock.of("set(columns, row, value)")
                : Code.given(Code.of("value"), source.simpleName()))
        .build();
  }

  private MethodSpec copy() {
    MethodSpec.Builder method =
        Generated.override("copy")
            .addParameter(Object.class, "from")
            .addParameter(int.class, "fromRow")
            .addParameter(Object.class, "to")
            .addParameter(int.class, "toRow");
    if (record.hasArrays()) {
      method.addCode(cast("source", "from")).addCode(cast("destination", "to"));
    }
    for (String array : arrays().keySet()) {
      method.addStatement("destination.$1N[toRow] = source.$1N[fromRow]", array);
    }
    return method.build();
  }

  private Map<String, TypeName> arrays() {
    Map<String, TypeName> elementTypes = new LinkedHashMap<>();
    columns.forEach(column -> elementTypes.put(column.name(), column.storedType()));
    if (record.is(Trait.RELATION)) {
      elementTypes.put(ColumnsWriter.targetsField(record), TypeName.LONG);
    }
    return elementTypes;
  }

  private CodeBlock cast(String variable, String object) {
    return CodeBlock.builder()
        .addStatement("$1T $2N = ($1T) $3N", columnsType, variable, object)
        .build();
  }
}
