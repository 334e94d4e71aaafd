package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import dev.colonnade.processor.model.Identifiers;
import dev.colonnade.processor.model.Parameter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * Names variables so that none hides another, or a package or class that an expression starts with.
 */
final class Scope {
  private final Set<String> reserved;
  private final Set<String> taken = new HashSet<>();

  private Scope(Set<String> reserved) {
    this.reserved = reserved;
  }

  /** A scope for code that names the runtime and the JDK in expressions. */
  static Scope plain() {
    return naming(Stream.empty());
  }

  /** A scope for code that also names these types in expressions. */
  static Scope naming(Stream<ClassName> types) {
    Set<String> reserved = new HashSet<>(Set.of("java", "dev"));
    types.forEach(
        type -> {
          reserved.add(type.canonicalName().split("\\.", 2)[0]);
          reserved.add(type.topLevelClassName().simpleName());
        });
    return new Scope(reserved);
  }

  /** A scope for one more method, which starts with the names that this one has. */
  Scope fork() {
    Scope fork = new Scope(reserved);
    fork.taken.addAll(taken);
    return fork;
  }

  /** Takes a free name that is like the one wished for. */
  String name(String wish) {
    String name = Identifiers.decapitalize(wish);
    while (SourceVersion.isKeyword(name) || reserved.contains(name) || !taken.add(name)) {
      name += "_";
    }
    return name;
  }

  /** Adds parameters to a method, and returns them as expressions. */
  List<CodeBlock> declare(MethodSpec.Builder method, List<Parameter> parameters) {
    return declare(method, parameters, false);
  }

  /** Adds parameters and their Javadoc to a method, and returns them as expressions. */
  List<CodeBlock> document(MethodSpec.Builder method, List<Parameter> parameters) {
    return declare(method, parameters, true);
  }

  private List<CodeBlock> declare(
      MethodSpec.Builder method, List<Parameter> parameters, boolean document) {
    List<CodeBlock> variables = new ArrayList<>();
    for (Parameter parameter : parameters) {
      String name = name(parameter.name());
      ParameterSpec.Builder spec = ParameterSpec.builder(parameter.annotatedType(), name);
      if (document) {
        spec.addJavadoc("$L\n", parameter.description());
      }
      method.addParameter(spec.build());
      variables.add(Code.of(name));
    }
    return variables;
  }
}
