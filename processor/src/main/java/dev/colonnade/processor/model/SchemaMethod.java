package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The signature of one of a schema's methods for one record. */
public record SchemaMethod(Operation operation, RecordModel record) {
  /** The handle that most methods take first. */
  public static final Parameter ENTITY = new Parameter(Api.ENTITY, "entity", "the entity");

  private static final Parameter SOURCE = new Parameter(Api.ENTITY, "source", "where edges start");
  private static final Parameter TARGET = new Parameter(Api.ENTITY, "target", "where edges end");
  private static final Parameter QUERY = new Parameter(Api.ENTITY_QUERY, "query", "the query");
  private static final Parameter INTO =
      new Parameter(Api.ENTITY_LIST, "into", "the list to refill");
  private static final Parameter ENABLED =
      new Parameter(TypeName.BOOLEAN, "enabled", "the new state");

  /** The methods that a schema has for a record. */
  public static List<SchemaMethod> allFor(RecordModel record) {
    return Arrays.stream(Operation.values())
        .filter(operation -> operation.appliesTo(record))
        .map(operation -> new SchemaMethod(operation, record))
        .toList();
  }

  /** The method's name. */
  public String name() {
    String upper = Identifiers.capitalize(record.name());
    String lower = Identifiers.decapitalize(record.name());
    return switch (operation) {
      case ADD, ADD_TO_ALL -> "add";
      case ADD_FIELDS -> "add" + upper;
      case REMOVE, REMOVE_FROM_ALL -> "remove" + upper;
      case SET_ENABLED -> "set" + upper + "Enabled";
      case EMIT -> "emit";
      case EMIT_FIELDS -> "emit" + upper;
      case HAS -> "has" + upper;
      case GET -> "get" + upper;
      case SET, SET_FIELDS -> "set" + upper;
      case REF -> lower + "Ref";
      case IS_ENABLED -> "is" + upper + "Enabled";
      case TARGETS, TARGETS_INTO -> lower + "Targets";
      case SOURCES, SOURCES_INTO -> lower + "Sources";
      case ON_ADD -> "onAdd" + upper;
      case ON_REPLACE -> "onReplace" + upper;
      case ON_REMOVE -> "onRemove" + upper;
      case ON_CHANGE -> "onChange" + upper;
      case ON_EMIT -> "onEmit" + upper;
    };
  }

  /** The method's return type. */
  public TypeName returnType() {
    return switch (operation) {
      case HAS, IS_ENABLED -> TypeName.BOOLEAN;
      case GET -> record.type();
      case REF -> record.source().generated(Role.REF);
      case TARGETS, TARGETS_INTO, SOURCES, SOURCES_INTO -> Api.ENTITY_LIST;
      case ON_ADD, ON_REPLACE, ON_REMOVE, ON_CHANGE, ON_EMIT -> Api.SUBSCRIPTION;
      default -> TypeName.VOID;
    };
  }

  /** The leading parameters, which say whose value is meant. */
  public List<Parameter> keys() {
    return switch (operation) {
      case ADD_TO_ALL, REMOVE_FROM_ALL -> List.of(QUERY);
      case TARGETS, TARGETS_INTO -> List.of(SOURCE);
      case SOURCES, SOURCES_INTO -> List.of(TARGET);
      case ON_ADD, ON_REPLACE, ON_REMOVE, ON_CHANGE, ON_EMIT -> List.of();
      default -> {
        if (record.is(Trait.RELATION)) {
          yield List.of(SOURCE, TARGET);
        }
        yield record.isComponent() ? List.of(ENTITY) : List.of();
      }
    };
  }

  /** The keys, then the other parameters. */
  public List<Parameter> parameters() {
    return Stream.concat(keys().stream(), afterKeys()).toList();
  }

  private Stream<Parameter> afterKeys() {
    return switch (operation) {
      case ADD, ADD_TO_ALL, SET -> Stream.of(new Parameter(record.type(), "value", "the value"));
      case EMIT -> Stream.of(new Parameter(record.type(), "event", "the event"));
      case ADD_FIELDS, SET_FIELDS, EMIT_FIELDS ->
          record.columns().stream().map(Column::asParameter);
      case SET_ENABLED -> Stream.of(ENABLED);
      case TARGETS_INTO, SOURCES_INTO -> Stream.of(INTO);
      case ON_ADD, ON_REMOVE -> hook(Api.HOOK, Api.EDGE_HOOK);
      case ON_REPLACE -> hook(Api.REPLACE_HOOK, Api.EDGE_REPLACE_HOOK);
      case ON_CHANGE ->
          hook(
              record.isComponent()
                  ? ParameterizedTypeName.get(Api.REPLACE_HOOK, record.type())
                  : ParameterizedTypeName.get(
                      ClassName.get(BiConsumer.class), record.type(), record.type()),
              "with the value last reported and the new one");
      case ON_EMIT ->
          hook(
              ParameterizedTypeName.get(ClassName.get(Consumer.class), record.type()),
              "once for each event");
      default -> Stream.empty();
    };
  }

  private Stream<Parameter> hook(ClassName forComponents, ClassName forEdges) {
    ClassName hook = record.is(Trait.RELATION) ? forEdges : forComponents;
    return hook(ParameterizedTypeName.get(hook, record.type()), "once for each change");
  }

  private static Stream<Parameter> hook(TypeName type, String how) {
    return Stream.of(new Parameter(type, "hook", "called at the end of a sync point, " + how));
  }
}
