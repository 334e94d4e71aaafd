package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.stream.Stream;

/** What a query method returns, or a system parameter receives. */
public sealed interface Binding {
  /** The type that the user declared. */
  ClassName type();

  /** Whether it belongs to one entity. */
  default boolean isPerEntity() {
    return this instanceof CurrentEntity
        || this instanceof CurrentHandle
        || (this instanceof Value value && value.isTerm());
  }

  /** The current entity. */
  record CurrentEntity(ClassName type) implements Binding {}

  /** A cursor on the current entity's handle. */
  record CurrentHandle(ClassName type) implements Binding {}

  /** A run of a query's rows. */
  record Batch(ClassName type, QueryModel query) implements Binding {}

  /** The time of the run. */
  record CurrentTime(ClassName type) implements Binding {}

  /** The random numbers of the call. */
  record Draws(ClassName type) implements Binding {}

  /** A generated world type. */
  record WholeWorld(ClassName type) implements Binding {}

  /** A generated commands type. */
  record Buffer(ClassName type) implements Binding {}

  /** A generated query. */
  record OtherQuery(ClassName type, QueryModel query) implements Binding {}

  /** A generated index. */
  record Index(ClassName type) implements Binding {}

  /** A component, singleton or exclusive relation. */
  record Value(RecordModel record, Form form, boolean optional) implements Binding {
    @Override
    public ClassName type() {
      return switch (form) {
        case RECORD -> record.type();
        case VIEW -> record.source().generated(Role.VIEW);
        case REF -> record.source().generated(Role.REF);
      };
    }

    /** Whether the user's code can change it. */
    public boolean writes() {
      return form == Form.REF;
    }

    /** Whether it belongs to the current entity, and so is a term of the match. */
    public boolean isTerm() {
      return !record.is(Trait.SINGLETON);
    }
  }

  /** How a value is handed to the user's code. */
  enum Form {
    RECORD,
    VIEW,
    REF
  }

  /** The bindings that are values, in order. */
  static Stream<Value> values(Stream<Binding> bindings) {
    return bindings.filter(Value.class::isInstance).map(Value.class::cast);
  }
}
