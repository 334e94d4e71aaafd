package dev.colonnade.processor.model;

/** A method that a schema has for each record of a suitable kind. */
public enum Operation {
  ADD,
  ADD_FIELDS,
  REMOVE,
  ADD_TO_ALL,
  REMOVE_FROM_ALL,
  SET_ENABLED,
  EMIT,
  EMIT_FIELDS,
  HAS,
  GET,
  SET,
  SET_FIELDS,
  REF,
  IS_ENABLED,
  TARGETS,
  TARGETS_INTO,
  SOURCES,
  SOURCES_INTO,
  ON_ADD,
  ON_REPLACE,
  ON_REMOVE,
  ON_CHANGE,
  ON_EMIT;

  /** Whether buffers have the method too, and not only the world. */
  public boolean isChange() {
    return switch (this) {
      case ADD, ADD_FIELDS, REMOVE, ADD_TO_ALL, REMOVE_FROM_ALL, SET_ENABLED -> true;
      case EMIT, EMIT_FIELDS -> true;
      case HAS, GET, SET, SET_FIELDS, REF, IS_ENABLED -> false;
      case TARGETS, TARGETS_INTO, SOURCES, SOURCES_INTO -> false;
      case ON_ADD, ON_REPLACE, ON_REMOVE, ON_CHANGE, ON_EMIT -> false;
    };
  }

  boolean appliesTo(RecordModel record) {
    boolean isAdded = record.isComponent() || record.is(Trait.RELATION);
    return switch (this) {
      case ADD, REMOVE, HAS, ON_ADD, ON_REPLACE, ON_REMOVE -> isAdded;
      case ADD_FIELDS -> isAdded && record.hasUnpackedOverloads();
      case ADD_TO_ALL, REMOVE_FROM_ALL -> record.isComponent();
      case SET_ENABLED, IS_ENABLED -> record.is(Trait.ENABLEABLE);
      case GET -> record.hasFields() && !record.is(Trait.EVENT);
      case SET -> record.isWritable();
      case SET_FIELDS -> record.isWritable() && record.hasUnpackedOverloads();
      case REF -> record.hasRef();
      case TARGETS, TARGETS_INTO, SOURCES, SOURCES_INTO -> record.is(Trait.RELATION);
      case ON_CHANGE -> record.hasFields() && (record.isComponent() || record.is(Trait.SINGLETON));
      case EMIT, ON_EMIT -> record.is(Trait.EVENT);
      case EMIT_FIELDS -> record.is(Trait.EVENT) && record.isNarrow();
    };
  }
}
