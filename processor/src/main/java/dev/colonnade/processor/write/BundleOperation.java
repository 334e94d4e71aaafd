package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.BundleModel;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.SchemaMethod;
import java.util.List;

/** A method that a schema has for each bundle. Its parameter's type keeps it from any clash. */
enum BundleOperation {
  SPAWN(
      "spawn",
      "{@return the final handle of a new entity with the components of a {@code $L}}\n"
          + "It is {@code Entity.NONE} if a budget dropped the command."),
  SPAWN_MANY("spawnMany", "Creates entities that each have the components of one {@code $L}."),
  SPAWN_MANY_INTO(
      "spawnMany", "Creates and lists entities that each have the components of one {@code $L}."),
  ADD("add", "Adds or overwrites each component of a {@code $L}.");

  private static final Parameter COUNT = new Parameter(TypeName.INT, "count", "how many");
  private static final Parameter INTO =
      new Parameter(Api.ENTITY_LIST, "into", "the list to refill with their handles");

  private final String methodName;
  private final String summary;

  BundleOperation(String methodName, String summary) {
    this.methodName = methodName;
    this.summary = summary;
  }

  String methodName() {
    return methodName;
  }

  CodeBlock summary(BundleModel bundle) {
    return CodeBlock.of(summary + "\n", bundle.source().simpleName());
  }

  TypeName returnType() {
    return this == SPAWN ? Api.ENTITY : TypeName.VOID;
  }

  List<Parameter> parameters(BundleModel bundle) {
    Parameter values = new Parameter(bundle.source().name(), "bundle", "the values");
    return switch (this) {
      case SPAWN -> List.of(values);
      case SPAWN_MANY -> List.of(COUNT, values);
      case SPAWN_MANY_INTO -> List.of(COUNT, values, INTO);
      case ADD -> List.of(SchemaMethod.ENTITY, values);
    };
  }
}
