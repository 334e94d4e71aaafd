package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.QueryModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Spi;
import javax.lang.model.element.Modifier;

/** Writes the implementation of a query's interface that finds one row on each call. */
final class QueryCursorWriter {
  private final QueryModel query;
  private final Scope scope;
  private final ClassName independent;
  private final String source;
  private final String key;
  private final String epoch;

  QueryCursorWriter(QueryModel query, Scope outer) {
    this.query = query;
    scope = outer.fork();
    independent = query.source().generated(Role.QUERY).nestedClass("Independent$");
    source = scope.name("source");
    key = scope.name("key");
    epoch = scope.name("epoch");
  }

  void addTo(TypeSpec.Builder owner) {
    owner.addMethod(factory()).addType(independentType());
  }

  private MethodSpec factory() {
    return MethodSpec.methodBuilder("newCursor")
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PROTECTED)
        .returns(query.source().name())
        .addParameter(Spi.ROW_SOURCE, source)
        .addParameter(long.class, key)
        .addStatement("return new $T($N, $N)", independent, source, key)
        .build();
  }

  private MethodSpec constructor() {
    return MethodSpec.constructorBuilder()
        .addParameter(Spi.ROW_SOURCE, source)
        .addParameter(long.class, key)
        .addStatement("this.$1N = $1N", source)
        .addStatement("this.$1N = $1N", key)
        .addStatement("this.$N = $N.clock().epoch()", epoch, source)
        .build();
  }

  private TypeSpec independentType() {
    TypeSpec.Builder type =
        Generated.privateClass(independent)
            .addSuperinterface(query.source().name())
            .addField(Spi.ROW_SOURCE, source, Modifier.PRIVATE, Modifier.FINAL)
            .addField(long.class, key, Modifier.PRIVATE, Modifier.FINAL)
            .addField(long.class, epoch, Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(constructor());
    int term = 0;
    for (QueryModel.Accessor accessor : query.methods()) {
      MethodSpec.Builder method =
          implement(accessor).addStatement("$N.clock().requireEpoch($N)", source, epoch);
      if (accessor.binding() instanceof Binding.Value value) {
        lookUp(method, value, term++);
      } else if (accessor.binding() instanceof Binding.CurrentHandle) {
        String cursor = scope.fork().name("cursor");
        method
            .addStatement("$1T $2N = new $1T($3N.clock())", Spi.HANDLE_CURSOR, cursor, source)
            .addStatement("$N.moveTo($N.entity($N))", cursor, source, key)
            .addStatement("return $N", cursor);
      } else {
        method.addStatement("return new $T($N.entity($N))", Api.ENTITY, source, key);
      }
      type.addMethod(method.build());
    }
    return type.build();
  }

  private void lookUp(MethodSpec.Builder method, Binding.Value value, int term) {
    Scope locals = scope.fork();
    String columns = locals.name("columns");
    method.addStatement("$T $N = $N.columns($L, $N)", Object.class, columns, source, term, key);
    if (value.optional()) {
      method
          .beginControlFlow("if ($N == null)", columns)
          .addStatement("return null")
          .endControlFlow();
    } else {
      method.addStatement("$T.requirePresent($N, $S)", Spi.CHECKS, columns, value.record().name());
    }
    CodeBlock row = CodeBlock.of("$N.row($L, $N)", source, term, key);
    if (value.form() == Binding.Form.RECORD) {
      method.addStatement("return $L", Code.read(value.record(), Code.of(columns), row));
    } else {
      String cursor = locals.name("cursor");
      method.addCode(
          Code.placedCursor(
              value, cursor, CodeBlock.of("$N.clock()", source), Code.of(columns), row));
      method.addStatement("return $N", cursor);
    }
  }

  static MethodSpec.Builder implement(QueryModel.Accessor accessor) {
    return Generated.override(accessor.name()).returns(accessor.binding().type());
  }
}
