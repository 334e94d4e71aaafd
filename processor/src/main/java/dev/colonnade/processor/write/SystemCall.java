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

/** The code that prepares a system's arguments, calls it, and ends the life of its cursors. */
final class SystemCall {
  // Each one doubles the number of calls in the loop.
  private static final int MAX_BRANCHES = 3;
  private static final CodeBlock ROW_ZERO = CodeBlock.of("0");

  /** The names of the variables that the code around the call provides, apart from the clock. */
  record Variables(String context, String clock, String walk, String row) {}

  /**
   * An optional record, which is tested around the call: merged with null, it would be allocated.
   */
  private record Branch(int position, String columns, ClassName type) {}

  private final SystemModel system;
  private final CodeBlock receiver;
  private final Variables variables;
  private final Scope scope;
  private final boolean scattered;
  private final CodeBlock.Builder before = CodeBlock.builder();
  private final CodeBlock.Builder eachRow = CodeBlock.builder();
  private final CodeBlock.Builder after = CodeBlock.builder();
  private final List<CodeBlock> arguments = new ArrayList<>();
  private final List<Branch> branches = new ArrayList<>();
  private int terms;
  private int singletons;
  private int queries;

  SystemCall(
      SystemModel system, CodeBlock receiver, Variables variables, Scope scope, boolean scattered) {
    this.system = system;
    this.receiver = receiver;
    this.variables = variables;
    this.scope = scope;
    this.scattered = scattered;
    if (system.filter().isPresent()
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
      return code.addStatement("$L.$N($L)", receiver, system.name(), Code.list(values.stream()))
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
      return CodeBlock.of("new $T($N.entity($N))", type, variables.walk(), variables.row());
    }
    if (parameter instanceof Binding.CurrentTime) {
      return once(type, CodeBlock.of("$N.time()", context));
    }
    if (parameter instanceof Binding.OtherQuery) {
      return once(type, CodeBlock.of("($T) $N.query($L)", type, context, queries++));
    }
    return once(
        type,
        CodeBlock.of(
            "($T) $N.$N()",
            type,
            context,
            parameter instanceof Binding.Buffer ? "commands" : "world"));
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
    return mayChange ? read : once(value.type(), read);
  }

  private CodeBlock term(Binding.Value value, int term) {
    RecordModel record = value.record();
    String columns = scope.name(record.name() + "Columns");
    if (record.isComponent()) {
      ClassName type = record.source().generated(Role.COLUMNS);
      before.addStatement(
          "$1T $2N = ($1T) $3N.columns($4L)", type, columns, variables.walk(), term);
    } else {
      before.addStatement("$T $N = $N.columns($L)", Object.class, columns, variables.walk(), term);
    }
    boolean fixed = record.is(Trait.SHARED) && !scattered;
    CodeBlock row = Code.of(variables.row());
    if (fixed) {
      row = ROW_ZERO;
    } else if (scattered || record.is(Trait.RELATION)) {
      row = CodeBlock.of("$N.row($L, $L)", variables.walk(), term, row);
    }
    if (value.form() != Binding.Form.RECORD) {
      return cursor(value, columns, row, !fixed);
    }
    CodeBlock read = Code.read(record, Code.of(columns), row);
    if (value.optional() && !fixed && !scattered && branches.size() < MAX_BRANCHES) {
      branches.add(new Branch(arguments.size(), columns, value.type()));
      return read;
    }
    read = orNull(value, columns, read);
    return fixed ? once(value.type(), read) : read;
  }

  private CodeBlock cursor(Binding.Value value, String columns, CodeBlock row, boolean moves) {
    CodeBlock created = orNull(value, columns, Code.newCursor(value, Code.of(variables.clock())));
    String cursor = scope.name(value.record().name());
    before.addStatement("$T $N = $L", Code.cursorType(value), cursor, created);
    before.add(
        ifPresent(
            value, cursor, CodeBlock.of("$T.place($N, $N, 0)", Spi.CURSORS, cursor, columns)));
    if (moves) {
      eachRow.add(
          ifPresent(value, cursor, CodeBlock.of("$T.seek($N, $L)", Spi.CURSORS, cursor, row)));
    }
    after.add(ifPresent(value, cursor, CodeBlock.of("$T.close($N)", Spi.CURSORS, cursor)));
    return Code.of(cursor);
  }

  private CodeBlock once(ClassName type, CodeBlock value) {
    String name = scope.name(type.simpleName());
    before.addStatement("$T $N = $L", type, name, value);
    return Code.of(name);
  }

  private static CodeBlock orNull(Binding.Value value, String columns, CodeBlock present) {
    return value.optional() ? CodeBlock.of("$N == null ? null : $L", columns, present) : present;
  }

  private static CodeBlock ifPresent(Binding.Value value, String cursor, CodeBlock statement) {
    CodeBlock.Builder code = CodeBlock.builder();
    return value.optional()
        ? code.beginControlFlow("if ($N != null)", cursor)
            .addStatement(statement)
            .endControlFlow()
            .build()
        : code.addStatement(statement).build();
  }
}
