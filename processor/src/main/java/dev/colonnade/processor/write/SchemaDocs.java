package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.SchemaMethod;
import dev.colonnade.processor.model.Trait;

/** The Javadoc of a schema's methods. */
final class SchemaDocs {
  private SchemaDocs() {}

  static CodeBlock summary(SchemaMethod method) {
    RecordModel record = method.record();
    String name = "{@code " + record.source().simpleName() + "}";
    String value =
        (record.isComponent() ? "an entity's " : record.is(Trait.RELATION) ? "an edge of " : "the ")
            + name;
    String text =
        switch (method.operation()) {
          case ADD, ADD_FIELDS -> "Adds or overwrites " + value + ".";
          case REMOVE -> "Removes " + value + ", if it is there.";
          case ADD_TO_ALL ->
              "Adds or overwrites " + name + " on every match. On the world, a sync point.";
          case REMOVE_FROM_ALL ->
              "Removes " + name + " from every match. On the world, a sync point.";
          case SET_ENABLED -> "Shows " + value + " to queries, or hides it, without moving a row.";
          case EMIT, EMIT_FIELDS ->
              "Sends one " + name + " to its hooks, which run at the end of a sync point.";
          case HAS ->
              returning("whether " + value + " exists, which it does not for a dead handle");
          case GET -> returning("a copy of " + value);
          case SET, SET_FIELDS ->
              "Writes the value of "
                  + value
                  + (record.is(Trait.RELATION)
                      ? ". This fires no hook."
                      : ". Of its hooks, only {@code onChange} hears this.");
          case REF -> returning("a cursor on " + value + ", valid until the next sync point");
          case IS_ENABLED -> returning("whether queries see " + value);
          case TARGETS, TARGETS_INTO ->
              returning("a source's " + name + " targets, in the order added");
          case SOURCES, SOURCES_INTO ->
              returning("a target's " + name + " sources, in the order added");
          case ON_ADD -> hookFor(value + " is added");
          case ON_REPLACE -> hookFor("an add overwrites " + value);
          case ON_REMOVE -> hookFor(value + " goes, whichever way");
          case ON_CHANGE -> hookFor(value + " takes a different value, whichever way");
          case ON_EMIT -> hookFor(name + " is emitted");
        };
    return CodeBlock.of("$L\n", text);
  }

  private static String hookFor(String event) {
    return returning("the registration of a hook for when " + event);
  }

  private static String returning(String result) {
    return "{@return " + result + "}";
  }
}
