package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.Spi;
import java.util.ArrayList;
import java.util.List;

/**
 * How the first layer of a change passes its parameters on. It unwraps as many of the entities
 * among them as it can within the 35 bytes that HotSpot inlines at a rare call.
 */
final class FirstLayer {
  private static final int MOST_BYTES = 35;
  private static final int BYTES_TO_PASS_ON = 10;
  private static final int BYTES_TO_UNWRAP_IN_PLACE = 13;
  private static final int BYTES_OF_CALL = 3;

  private final List<Parameter> declared;
  private final int handleCount;
  private final boolean unwrapsFields;
  private final boolean unwrapsInPlace;

  /** Plans for parameters that begin with the handles of the entities to change. */
  FirstLayer(List<Parameter> declared, int handleCount) {
    this.declared = declared;
    this.handleCount = handleCount;
    int plain = BYTES_TO_PASS_ON + handleCount * BYTES_OF_CALL;
    int forFields = 0;
    int slot = 1;
    for (int i = 0; i < declared.size(); i++) {
      TypeName type = declared.get(i).type();
      int load = slot < 4 ? 1 : 2;
      plain += load;
      forFields += i >= handleCount && type.equals(Api.ENTITY) ? load + 2 * BYTES_OF_CALL : 0;
      slot += type.equals(TypeName.LONG) || type.equals(TypeName.DOUBLE) ? 2 : 1;
    }
    unwrapsFields = plain + forFields <= MOST_BYTES;
    int bytes = plain + (unwrapsFields ? forFields : 0);
    unwrapsInPlace =
        handleCount == 1 && bytes - BYTES_OF_CALL + BYTES_TO_UNWRAP_IN_PLACE <= MOST_BYTES;
  }

  /** Declares the second layer's parameters, and returns each handle's bits or field's value. */
  List<CodeBlock> receive(MethodSpec.Builder second, Scope scope) {
    List<CodeBlock> values = new ArrayList<>();
    for (int i = 0; i < declared.size(); i++) {
      Parameter parameter = declared.get(i);
      Parameter bits = new Parameter(TypeName.LONG, parameter.name(), "");
      if (isUnwrappedField(i)) {
        // A field may hold any bits at all, so none can stand for null.
        Parameter isNull = new Parameter(TypeName.BOOLEAN, parameter.name() + "IsNull", "");
        List<CodeBlock> both = scope.declare(second, List.of(bits, isNull));
        values.add(CodeBlock.of("$L ? null : new $T($L)", both.get(1), Api.ENTITY, both.get(0)));
      } else {
        values.addAll(scope.declare(second, List.of(i < handleCount ? bits : parameter)));
      }
    }
    return values;
  }

  /** {@return the arguments for the second layer, given the first one's parameters} */
  List<CodeBlock> passOn(List<CodeBlock> parameters) {
    List<CodeBlock> arguments = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      CodeBlock value = parameters.get(i);
      if (i < handleCount && unwrapsInPlace) {
        value = CodeBlock.of("$2L == null ? $1T.ABSENT : $2L.bits()", Spi.UNWRAPPING, value);
      } else if (i < handleCount) {
        value = CodeBlock.of("$T.unwrap($L)", Spi.UNWRAPPING, value);
      } else if (isUnwrappedField(i)) {
        value = CodeBlock.of("$1T.unwrap($2L), $1T.isNull($2L)", Spi.UNWRAPPING, value);
      }
      arguments.add(value);
    }
    return arguments;
  }

  private boolean isUnwrappedField(int position) {
    return unwrapsFields
        && position >= handleCount
        && declared.get(position).type().equals(Api.ENTITY);
  }
}
