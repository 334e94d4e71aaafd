package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.QueryModel;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SourceType;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.Trait;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code XQuery}, with its batches and snapshots. */
final class QueryWriter {
  private final QueryModel query;
  private final SourceType source;
  private final ClassName name;
  private final ClassName batch;
  private final ClassName snapshot;
  private final Scope scope;

  QueryWriter(QueryModel query) {
    this.query = query;
    source = query.source();
    name = source.generated(Role.QUERY);
    batch = name.nestedClass(QueryModel.BATCH);
    snapshot = name.nestedClass(QueryModel.SNAPSHOT);
    scope =
        Scope.naming(
            Stream.concat(
                    query.terms().stream().map(Binding.Value::record), query.filter().records())
                .map(RecordModel::plumbing));
  }

  GeneratedFile write() {
    WalkingCursor walking = new WalkingCursor(query, scope);
    QueryCursorWriter cursors = new QueryCursorWriter(query, scope);
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc(
                "The entities that match {@code $L}. A loop over it reuses one cursor.\n",
                source.simpleName())
            .addJavadoc(
                "\n"
                    + "<p>For one match, use {@link #get} or {@link #first}; to walk in another"
                    + " order,\n"
                    + "{@link #sortedBy} or {@link #parentsFirst}.\n")
            .addModifiers(Modifier.FINAL)
            .superclass(ParameterizedTypeName.get(Spi.ABSTRACT_QUERY, source.name()))
            .alwaysQualify(query.inheritedNames().toArray(String[]::new))
            .addStaticBlock(Generated.versionCheck(source))
            .addMethod(constructor())
            .addMethod(spec())
            .addMethod(batches())
            .addMethods(snapshots())
            .addType(batchType())
            .addType(snapshotType());
    new QueryLoopWriter(query, walking).addTo(type);
    new QueryIteratorWriter(query, walking).addTo(type);
    cursors.addTo(type);
    return Generated.file(source, Role.QUERY, type);
  }

  private MethodSpec constructor() {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addJavadoc("Creates the query.\n")
            .addModifiers(Modifier.PUBLIC);
    Parameter world =
        new Parameter(Api.WORLD, "world", "a world whose schema holds all that the query names");
    Scope.plain().document(constructor, List.of(world));
    return constructor.addStatement("super(world, describeTerms())").build();
  }

  private MethodSpec spec() {
    String spec = scope.fork().name("spec");
    return Generated.helper("describeTerms")
        .returns(Spi.QUERY_SPEC)
        .addCode(Code.querySpec(spec, source.simpleName(), query.terms(), query.filter()))
        .addStatement("return $N", spec)
        .build();
  }

  private MethodSpec batches() {
    TypeName type = ParameterizedTypeName.get(ClassName.get(Iterable.class), batch);
    return Generated.getter("batches", type, "the matches as runs of rows in the live arrays")
        .addJavadoc("While changes are pending, this is a sync point.\n")
        .addStatement("return batches($T::new)", batch)
        .build();
  }

  private List<MethodSpec> snapshots() {
    String result = "a copy of the matches' handles and values, which outlives sync points";
    MethodSpec.Builder refill = Generated.getter("snapshot", snapshot, result);
    Scope.plain()
        .document(
            refill, List.of(new Parameter(snapshot, "into", "an earlier snapshot to refill")));
    return List.of(
        Generated.getter("snapshot", snapshot, result)
            .addStatement("return snapshot(new $T(this))", snapshot)
            .build(),
        refill
            .addStatement("copyInto($L)", Code.given(Code.of("into"), "into"))
            .addStatement("return into")
            .build());
  }

  private TypeSpec batchType() {
    TypeSpec.Builder type =
        publicClass(batch, "A run of matching rows, from {@code from()} up to {@code to()}.")
            .superclass(Spi.ABSTRACT_BATCH)
            .addMethod(Generated.noInstances());
    int term = 0;
    for (QueryModel.Accessor accessor : query.methods()) {
      if (accessor.binding() instanceof Binding.Value value) {
        if (accessor.isInBatches()) {
          type.addMethod(batchMethod(accessor.name(), value, term));
        }
        term++;
      }
    }
    return type.build();
  }

  private MethodSpec batchMethod(String method, Binding.Value value, int term) {
    RecordModel record = value.record();
    String absent = value.optional() ? ", or null if these rows lack it" : "";
    if (!record.is(Trait.SHARED)) {
      ClassName columns = record.source().generated(Role.COLUMNS);
      String use = value.writes() ? "to read and write" : "only to read";
      return Generated.getter(
              method,
              columns,
              "the arrays of {@code $L}, $L$L",
              record.source().simpleName(),
              use,
              absent)
          .addStatement("return ($T) columns($L)", columns, term)
          .build();
    }
    String columns = scope.fork().name("columns");
    CodeBlock read = Code.read(record, Code.of(columns), CodeBlock.of("0"));
    return Generated.getter(
            method,
            record.type(),
            "the {@code $L} that these rows share$L",
            record.source().simpleName(),
            absent)
        .addStatement("$T $N = columns($L)", Object.class, columns, term)
        .addStatement(
            "return $L",
            value.optional() ? CodeBlock.of("$N == null ? null : $L", columns, read) : read)
        .build();
  }

  private TypeSpec snapshotType() {
    return publicClass(snapshot, "A read-only copy of the matches.")
        .addJavadoc("Loop over it, or use {@link #size}, {@link #isEmpty} and {@link #get}.\n")
        .superclass(ParameterizedTypeName.get(Spi.ABSTRACT_SNAPSHOT, source.name()))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addParameter(name, "query")
                .addStatement("super(query)")
                .build())
        .build();
  }

  private static TypeSpec.Builder publicClass(ClassName name, String summary) {
    return TypeSpec.classBuilder(name)
        .addJavadoc("$L\n", summary)
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL);
  }
}
