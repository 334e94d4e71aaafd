package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.model.SystemModel;
import dev.colonnade.processor.model.Trait;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The code that prepares a system's arguments, calls it, and ends the life of its cursors. */
final class SystemCall {
  // Each one doubles the number of calls in the loop.
  private static final int MAX_BRANCHES = 3;
  private static final CodeBlock ROW_ZERO = CodeBlock.of("0");

  /** The names of the variables that the code around the call provides, apart from the clock. */
  record Variables(String context, String clock, String walk, String row, String batch) {}

  /**
   * An optional value, which is tested around the call: merged with null, it would be allocated.
   */
  private record Branch(int position, String columns, ClassName type) {}

  private final SystemModel system;
  private final CodeBlock receiver;
  private final Variables variables;
  private final Scope scope;
  // Whether each term's row must be asked for.
  private final boolean scattered;
  private final CodeBlock.Builder before = CodeBlock.builder();
  private final CodeBlock.Builder eachRun = CodeBlock.builder();
  private final CodeBlock.Builder eachRow = CodeBlock.builder();
  private final CodeBlock.Builder after = CodeBlock.builder();
  private final List<CodeBlock> arguments = new ArrayList<>();
  private final List<Branch> branches = new ArrayList<>();
  private @Nullable CodeBlock entity;
  private @Nullable CodeBlock random;
  private int terms;
  private int singletons;
  private int queries;
  private int indexes;

  SystemCall(
      SystemModel system, CodeBlock receiver, Variables variables, Scope scope, boolean scattered) {
    this.system = system;
    this.receiver = receiver;
    this.variables = variables;
    this.scope = scope;
    this.scattered = scattered;
    if ((system.filter().isPresent() && system.batch().isEmpty())
        || system.values().anyMatch(value -> value.form() != Binding.Form.RECORD)) {
      before.addStatement("$T $N = $N.clock()", Spi.CLOCK, variables.clock(), variables.context());
    }
    for (Binding parameter : system.parameters()) {
      arguments.add(argument(parameter));
    }
  }

  /** What runs once before any call. */
  CodeBlock before() {
    return before.build();
  }

  /** What runs before the calls for one run of rows. */
  CodeBlock eachRun() {
    return eachRun.build();
  }

  /** One call, for the current row if there is one. */
  CodeBlock invocation() {
    return eachRow.build().toBuilder().add(branch(0, arguments)).build();
  }

  /** What runs once after the last call. */
  CodeBlock after() {
    return after.build();
  }

  private CodeBlock branch(int depth, List<CodeBlock> values) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (depth == branches.size()) {
      return code.addStatement("$L.$N($L)", receiver, system.method(), Code.list(values.stream()))
          .build();
    }
    Branch branch = branches.get(depth);
    List<CodeBlock> absent = new ArrayList<>(values);
    absent.set(branch.position(), CodeBlock.of("($T) null", branch.type()));
    return code.beginControlFlow("if ($N != null)", branch.columns())
        .add(branch(depth + 1, values))
        .nextControlFlow("else")
        .add(branch(depth + 1, absent))
        .endControlFlow()
        .build();
  }

  private CodeBlock argument(Binding parameter) {
    ClassName type = parameter.type();
    String context = variables.context();
    if (parameter instanceof Binding.Value value) {
      return value.isTerm() ? term(value, terms++) : singleton(value, singletons++);
    }
    if (parameter instanceof Binding.CurrentEntity) {
      return CodeBlock.of("new $T($L)", type, entity());
    }
    if (parameter instanceof Binding.CurrentHandle) {
      return handle();
    }
    if (parameter instanceof Binding.Batch) {
      return CodeBlock.of("($T) $N", type, variables.batch());
    }
    if (parameter instanceof Binding.CurrentTime) {
      return once(type, CodeBlock.of("$N.time()", context));
    }
    if (parameter instanceof Binding.Draws) {
      return random();
    }
    if (parameter instanceof Binding.OtherQuery) {
      return once(type, CodeBlock.of("($T) $N.query($L)", type, context, queries++));
    }
    if (parameter instanceof Binding.Index) {
      return once(type, CodeBlock.of("($T) $N.index($L)", type, context, indexes++));
    }
    return once(
        type,
        CodeBlock.of(
            "($T) $N.$N()",
            type,
            context,
            parameter instanceof Binding.Buffer ? "commands" : "world"));
  }

  private CodeBlock entity() {
    if (scattered) {
      return CodeBlock.of("$N.entity($N)", variables.walk(), variables.row());
    }
    if (entity == null) {
      String entities = scope.name("entities");
      String offset = scope.name("offset");
      eachRun
          .addStatement("long[] $N = $N.entities()", entities, variables.walk())
          .addStatement("int $N = $N.offset()", offset, variables.walk());
      entity = CodeBlock.of("$N[$N + $N]", entities, variables.row(), offset);
    }
    return entity;
  }

  private CodeBlock handle() {
    String cursor = scope.name("handle");
    before.addStatement("$1T $2N = new $1T($3N)", Spi.HANDLE_CURSOR, cursor, variables.clock());
    eachRow.addStatement("$N.moveTo($L)", cursor, entity());
    after.addStatement("$T.close($N)", Spi.CURSORS, cursor);
    return Code.of(cursor);
  }

  // Two parameters share one generator, or they would draw the same numbers.
  private CodeBlock random() {
    if (random == null) {
      random = Code.of(scope.name("random"));
      before.addStatement(
          "$1T $2L = new $1T($3N.randomKey())", Spi.RANDOM_CURSOR, random, variables.context());
      if (system.filter().isPresent()) {
        eachRow.addStatement("$L.moveTo($L)", random, entity());
      }
      after.addStatement("$L.close()", random);
    }
    return random;
  }

  private CodeBlock singleton(Binding.Value value, int index) {
    String columns = scope.name(value.record().name() + "Columns");
    before.addStatement(
        "$T $N = $N.singleton($L)", Object.class, columns, variables.context(), index);
    if (value.form() != Binding.Form.RECORD) {
      return cursor(value, columns, ROW_ZERO, false);
    }
    CodeBlock read = Code.read(value.record(), Code.of(columns), ROW_ZERO);
    boolean mayChange =
        system.parameters().stream().anyMatch(Binding.WholeWorld.class::isInstance)
            || system
                .values()
                .anyMatch(other -> other.writes() && other.record().equals(value.record()));
    return mayChange ? read : declare(eachRun, value.type(), read);
  }

  private CodeBlock term(Binding.Value value, int term) {
    RecordModel record = value.record();
    String columns = scope.name(record.name() + "Columns");
    if (record.isComponent()) {
      ClassName type = record.source().generated(Role.COLUMNS);
      eachRun.addStatement(
          "$1T $2N = ($1T) $3N.columns($4L)", type, columns, variables.walk(), term);
    } else {
      eachRun.addStatement("$T $N = $N.columns($L)", Object.class, columns, variables.walk(), term);
    }
    boolean fixed = record.is(Trait.SHARED) && !scattered;
    CodeBlock row = Code.of(variables.row());
    if (fixed) {
      row = ROW_ZERO;
    } else if (scattered || record.is(Trait.RELATION)) {
      row = CodeBlock.of("$N.row($L, $L)", variables.walk(), term, row);
    }
    boolean isRecord = value.form() == Binding.Form.RECORD;
    CodeBlock present =
        isRecord ? Code.read(record, Code.of(columns), row) : cursor(value, columns, row, !fixed);
    if (value.optional() && !fixed && branches.size() < MAX_BRANCHES) {
      branches.add(new Branch(arguments.size(), columns, value.type()));
      return present;
    }
    CodeBlock argument =
        value.optional() ? CodeBlock.of("$N == null ? null : $L", columns, present) : present;
    return fixed && isRecord ? declare(eachRun, value.type(), argument) : argument;
  }

  private CodeBlock cursor(Binding.Value value, String columns, CodeBlock row, boolean moves) {
    String cursor = scope.name(value.record().name());
    before.addStatement(
        "$T $N = $L",
        Code.cursorType(value),
        cursor,
        Code.newCursor(value, Code.of(variables.clock())));
    eachRun.add(
        ifPresent(
            value, columns, CodeBlock.of("$T.place($N, $N, 0)", Spi.CURSORS, cursor, columns)));
    if (moves) {
      eachRow.add(
          ifPresent(value, columns, CodeBlock.of("$T.seek($N, $L)", Spi.CURSORS, cursor, row)));
    }
    after.addStatement("$T.close($N)", Spi.CURSORS, cursor);
    return Code.of(cursor);
  }

  private CodeBlock once(ClassName type, CodeBlock value) {
    return declare(before, type, value);
  }

  private CodeBlock declare(CodeBlock.Builder code, ClassName type, CodeBlock value) {
    String name = scope.name(type.simpleName());
    code.addStatement("$T $N = $L", type, name, value);
    return Code.of(name);
  }

  private static CodeBlock ifPresent(Binding.Value value, String columns, CodeBlock statement) {
    CodeBlock.Builder code = CodeBlock.builder();
    return value.optional()
        ? code.beginControlFlow("if ($N != null)", columns)
            .addStatement(statement)
            .endControlFlow()
            .build()
        : code.addStatement(statement).build();
  }
}
