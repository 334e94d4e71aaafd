package dev.colonnade;

/** How a column stores its values. */
public enum FieldKind {
  /** In a {@code boolean[]}. */
  BOOLEAN,
  /** In a {@code byte[]}. */
  BYTE,
  /** In a {@code short[]}. */
  SHORT,
  /** In a {@code char[]}. */
  CHAR,
  /** In an {@code int[]}. */
  INT,
  /** In a {@code long[]}. */
  LONG,
  /** In a {@code float[]}. */
  FLOAT,
  /** In a {@code double[]}. */
  DOUBLE,
  /** As ordinals in an {@code int[]}. */
  ENUM,
  /** As {@link Entity#bits()} in a {@code long[]}. */
  ENTITY,
  /** In a {@code String[]}. */
  STRING,
  /** In an array of the field's own type. */
  REFERENCE
}
