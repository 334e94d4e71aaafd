package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.QueryModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.Trait;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * The cursor that a walk hands out: its fields, its accessors, and the statements that move it.
 *
 * <p>It holds a view for each term, and a local variable that stands for a field has that field's
 * name. So the same statements serve in the class and in a loop that has just made one.
 */
final class WalkingCursor {
  /** A term, its view, and the flag that says whether it is present if it is optional. */
  private record Held(Binding.Value value, int term, String cursor, @Nullable String present) {
    /** Whether a change to the entity can move it or take it away. Others keep their address. */
    boolean isLoose() {
      return value.optional() || !isInRows();
    }

    boolean isInRows() {
      return value.record().isComponent() && !value.record().is(Trait.SHARED);
    }
  }

  final ClassName name;
  final TypeSpec.Builder type;
  final Scope scope;
  final String at;
  final String clock;
  final String row;
  final String last;
  final String boundAt;
  private final String entity;
  private final List<Held> terms = new ArrayList<>();
  private final List<String> handles = new ArrayList<>();
  private final boolean needsEntity;

  WalkingCursor(QueryModel query, Scope outer) {
    name = query.source().generated(Role.QUERY).nestedClass("Walking$");
    type =
        Generated.privateClass(name)
            .superclass(Spi.CURSOR)
            .addSuperinterface(query.source().name());
    scope = outer.fork();
    at = field(Spi.ROW_CURSOR, "at");
    clock = field(Spi.CLOCK, "clock");
    row = field(TypeName.INT, "row");
    last = field(TypeName.INT, "last");
    boundAt = field(TypeName.LONG, "boundAt");
    entity = field(TypeName.LONG, "entity");
    type.addMethod(
        MethodSpec.constructorBuilder()
            .addParameter(Spi.CLOCK, clock)
            .addStatement("super($N)", clock)
            .build());
    query.methods().forEach(accessor -> type.addMethod(accessor(accessor)));
    boolean hasLoose = terms.stream().anyMatch(Held::isLoose);
    needsEntity = hasLoose || terms.size() < query.methods().size();
    if (hasLoose) {
      type.addMethod(catchUp());
    }
  }

  /** Declares a field. */
  String field(TypeName fieldType, String wish) {
    String field = scope.name(wish);
    type.addField(fieldType, field, Modifier.PRIVATE);
    return field;
  }

  /** Whether {@link #setEntity} needs the run's handles. */
  boolean needsEntity() {
    return needsEntity;
  }

  /** Makes the views and then the cursor, in which order Java 17 can remove them all. */
  CodeBlock create(String self) {
    CodeBlock.Builder code =
        CodeBlock.builder().addStatement("$T $N = $N.clock()", Spi.CLOCK, clock, at);
    for (Held held : terms) {
      code.addStatement(
          "$T $N = $L",
          Code.cursorType(held.value()),
          held.cursor(),
          Code.newCursor(held.value(), Code.of(clock)));
    }
    handles.forEach(
        handle -> code.addStatement("$1T $2N = new $1T($3N)", Spi.HANDLE_CURSOR, handle, clock));
    code.addStatement("$1T $2N = new $1T($3N)", name, self, clock);
    for (String field : List.of(at, clock)) {
      code.addStatement("$1N.$2N = $2N", self, field);
    }
    cursors().forEach(cursor -> code.addStatement("$1N.$2N = $2N", self, cursor));
    return code.build();
  }

  /** Places every view for the variable {@code row} of the current run. */
  CodeBlock place(String self) {
    return place(self, terms);
  }

  /** Moves the views to another row of a run that is aligned. */
  CodeBlock seek(CodeBlock termRow) {
    CodeBlock.Builder code = CodeBlock.builder();
    terms.stream()
        .filter(Held::isInRows)
        .forEach(held -> code.addStatement("$T.seek($N, $L)", Spi.CURSORS, held.cursor(), termRow));
    return code.build();
  }

  /** Notes the entity in the variable {@code row}, if anything could ask for it. */
  CodeBlock setEntity(String self, String entities) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (needsEntity) {
      code.addStatement("$L.$N = $N[$N]", self, entity, entities, row);
    }
    handles.forEach(handle -> code.addStatement("$N.moveTo($L.$N)", handle, self, entity));
    return code.build();
  }

  /** Ends the life of the cursor and its views. */
  CodeBlock close(String self) {
    CodeBlock.Builder code = CodeBlock.builder();
    cursors().forEach(cursor -> code.addStatement("$T.close($N)", Spi.CURSORS, cursor));
    return code.addStatement("$T.close($L)", Spi.CURSORS, self)
        .addStatement("$L.$N = -1", self, boundAt)
        .build();
  }

  private List<String> cursors() {
    List<String> cursors = new ArrayList<>(handles);
    terms.forEach(held -> cursors.add(held.cursor()));
    return cursors;
  }

  private MethodSpec accessor(QueryModel.Accessor accessor) {
    MethodSpec.Builder method = QueryCursorWriter.implement(accessor);
    if (accessor.binding() instanceof Binding.Value value) {
      return returnTerm(method, accessor.name(), value).build();
    }
    method.addStatement("$T.readRow(this)", Spi.CURSORS);
    if (accessor.binding() instanceof Binding.CurrentHandle) {
      String handle = field(Spi.HANDLE_CURSOR, accessor.name());
      handles.add(handle);
      return method.addStatement("return $N", handle).build();
    }
    return method.addStatement("return new $T($N)", Api.ENTITY, entity).build();
  }

  private MethodSpec.Builder returnTerm(
      MethodSpec.Builder method, String wish, Binding.Value value) {
    String cursor = field(Code.cursorType(value), wish);
    String present = value.optional() ? field(TypeName.BOOLEAN, wish + "Present") : null;
    Held held = new Held(value, terms.size(), cursor, present);
    terms.add(held);
    boolean isRecord = value.form() == Binding.Form.RECORD;
    if (held.isLoose()) {
      method
          .beginControlFlow("if ($N != $N.changes())", boundAt, clock)
          .addStatement("catchUp$$()")
          .endControlFlow();
    } else if (!isRecord) {
      method.addStatement("$T.readRow($N)", Spi.CURSORS, cursor);
    }
    CodeBlock result = isRecord ? CodeBlock.of("$N.get()", cursor) : Code.of(cursor);
    return present == null
        ? method.addStatement("return $L", result)
        : method.addStatement("return $N ? $L : null", present, result);
  }

  private MethodSpec catchUp() {
    return MethodSpec.methodBuilder("catchUp$")
        .addModifiers(Modifier.PRIVATE)
        .addStatement("$T.readRow(this)", Spi.CURSORS)
        .addStatement("$N.catchUp($N, $N)", at, row, entity)
        .addStatement("$N = $N", last, row)
        .addCode(place("this", terms.stream().filter(Held::isLoose).toList()))
        .build();
  }

  private CodeBlock place(String self, List<Held> which) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (Held held : which) {
      CodeBlock columns = CodeBlock.of("$N.columns($L)", at, held.term());
      CodeBlock shift = CodeBlock.of("$N.shift($L)", at, held.term());
      CodeBlock termRow =
          held.value().record().is(Trait.SHARED) ? shift : CodeBlock.of("$N + $L", row, shift);
      CodeBlock place =
          CodeBlock.of("$T.place($N, $L, $L)", Spi.CURSORS, held.cursor(), columns, termRow);
      if (held.present() == null) {
        code.addStatement(place);
      } else {
        code.beginControlFlow("if ($L.$N = $L != null)", self, held.present(), columns)
            .addStatement(place)
            .endControlFlow();
      }
    }
    return code.addStatement("$L.$N = $N.changes()", self, boundAt, clock).build();
  }
}
