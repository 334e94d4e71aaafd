package dev.colonnade.processor.read;

import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Identifiers;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Says what was most likely meant by a type that a system, query or bundle cannot have. */
final class ParameterAdvice {
  private static final String IN_GENERAL =
      "Take a component or singleton (its record, View or Ref), Entity, HandleView, Time,"
          + " KeyedRandom, or a generated Query, Batch, Index, Commands or World type; keep anything else"
          + " in a field.";
  private static final Set<String> GENERATORS =
      Set.of("java.util.Random", "java.util.SplittableRandom", "java.util.random.RandomGenerator");

  private ParameterAdvice() {}

  static String forType(TypeMirror type) {
    if (type.getKind() == TypeKind.FLOAT || type.getKind() == TypeKind.DOUBLE) {
      return "For the length of the step, take Time and call its delta().";
    }
    if (Mirrors.is(type, Api.WORLD) || Mirrors.is(type, Api.COMMANDS)) {
      return "Take the type generated from your @Schema: for a schema Game, that is Game"
          + Mirrors.name(Mirrors.element(type))
          + ".";
    }
    return type.getKind() == TypeKind.DECLARED
        ? forDeclaration(Mirrors.element(type)).orElse(IN_GENERAL)
        : IN_GENERAL;
  }

  /** Goes on from the name of an event that stands where a component should. */
  static String forEvent(TypeElement event) {
    String given = Mark.WORLD_EVENT.on(event).orElseThrow().text("name");
    return ", which is a @WorldEvent, so no entity has it. Send it with emit and hear it with the world's "
        + Identifiers.join("onEmit", given.isEmpty() ? Mirrors.name(event) : given)
        + ", or make it a @Component.";
  }

  private static Optional<String> forDeclaration(TypeElement type) {
    String name = Mirrors.name(type);
    if (GENERATORS.contains(type.getQualifiedName().toString())) {
      return Optional.of("For random numbers, take KeyedRandom.");
    }
    if (Mark.QUERY.isOn(type)) {
      return Optional.of("Take " + name + "Query, and loop over it.");
    }
    if (Mark.SCHEMA.isOn(type)) {
      return Optional.of("Take " + name + "Commands or " + name + "World.");
    }
    if (Mark.BUNDLE.isOn(type)) {
      return Optional.of("A bundle is not stored, so take its components one by one.");
    }
    if (Records.isRecord(type)) {
      return Optional.of("Mark " + name + " @Component or @Singleton, or keep it in a field.");
    }
    return Optional.empty();
  }
}
