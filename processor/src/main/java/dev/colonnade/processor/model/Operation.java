package dev.colonnade.processor.model;

/** A method that a schema has for each record of a suitable kind. */
public enum Operation {
  ADD,
  ADD_FIELDS,
  REMOVE,
  ADD_TO_ALL,
  REMOVE_FROM_ALL,
  SET_ENABLED,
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
  ON_REMOVE;

  /** Whether buffers have the method too, and not only the world. */
  public boolean isChange() {
    return switch (this) {
      case ADD, ADD_FIELDS, REMOVE, ADD_TO_ALL, REMOVE_FROM_ALL, SET_ENABLED -> true;
      case HAS, GET, SET, SET_FIELDS, REF, IS_ENABLED -> false;
      case TARGETS, TARGETS_INTO, SOURCES, SOURCES_INTO, ON_ADD, ON_REPLACE, ON_REMOVE -> false;
    };
  }

  /** Whether the method takes a value column by column. */
  public boolean isUnpacked() {
    return this == ADD_FIELDS || this == SET_FIELDS;
  }

  boolean appliesTo(RecordModel record) {
    return switch (this) {
      case ADD, REMOVE, HAS, ON_ADD, ON_REPLACE, ON_REMOVE -> !record.is(Trait.SINGLETON);
      case ADD_FIELDS -> !record.is(Trait.SINGLETON) && record.hasUnpackedOverloads();
      case ADD_TO_ALL, REMOVE_FROM_ALL -> record.isComponent();
      case SET_ENABLED, IS_ENABLED -> record.is(Trait.ENABLEABLE);
      case GET -> record.hasFields();
      case SET -> record.isWritable();
      case SET_FIELDS -> record.isWritable() && record.hasUnpackedOverloads();
      case REF -> record.hasRef();
      case TARGETS, TARGETS_INTO, SOURCES, SOURCES_INTO -> record.is(Trait.RELATION);
    };
  }
}
