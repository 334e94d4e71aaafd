package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.Spi;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the method that primes a schema's changes, as the runtime's Unwrapping explains. */
final class Priming {
  static final String METHOD = "prime$";

  // Priming is only an optimisation, so it stops short of the size limit of a method.
  private static final int MOST_BYTES = 60_000;
  private static final int BYTES_PER_CALL = 6;
  private static final int BYTES_PER_ARGUMENT = 4;

  private final CodeBlock.Builder calls =
      CodeBlock.builder()
          .addStatement("destroy(none)")
          .addStatement("attach(none, none)")
          .addStatement("detach(none)");
  private int bytes;

  /** Adds a call of a change that is written in layers. */
  void add(String name, List<Parameter> parameters) {
    bytes += BYTES_PER_CALL + BYTES_PER_ARGUMENT * parameters.size();
    if (bytes <= MOST_BYTES) {
      calls.addStatement(
          "$N($L)", name, Code.list(parameters.stream().map(each -> blank(each.type()))));
    }
  }

  MethodSpec write() {
    return MethodSpec.methodBuilder(METHOD)
        .addJavadoc(
            "Lets the JIT remove the handles and bundles that systems pass to these methods.\n")
        .addModifiers(Modifier.PUBLIC, Modifier.DEFAULT)
        .addStatement("$T none = null", Api.ENTITY)
        .beginControlFlow("for (int i = 0; i < $T.PRIMING_CALLS; i++)", Spi.UNWRAPPING)
        .addCode(calls.build())
        .endControlFlow()
        .build();
  }

  private static CodeBlock blank(TypeName type) {
    if (type.equals(Api.ENTITY)) {
      return CodeBlock.of("none");
    }
    if (type.equals(TypeName.BOOLEAN)) {
      return CodeBlock.of("false");
    }
    if (type.equals(TypeName.INT)) {
      return CodeBlock.of("0");
    }
    return CodeBlock.of("($T) $L", type, type.isPrimitive() ? "0" : "null");
  }
}
