package dev.colonnade.processor.model;

/** How a column stores its values. The constants mirror the runtime's {@code FieldKind}. */
public enum ColumnKind {
  BOOLEAN,
  BYTE,
  SHORT,
  CHAR,
  INT,
  LONG,
  FLOAT,
  DOUBLE,
  ENUM,
  ENTITY,
  STRING,
  REFERENCE
}
