package dev.colonnade;

/** Describes one column of a component. */
public interface FieldDescriptor {
  /** {@return the column's name: {@code atX} for the {@code x} of a flattened {@code at}} */
  String name();

  /** {@return how the column stores its values} */
  FieldKind kind();
}
