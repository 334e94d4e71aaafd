package dev.colonnade;

import java.util.List;

/**
 * Describes a component, for tools such as inspectors and editors.
 *
 * @param <T> the component's record
 * @see World#componentTypes()
 */
public interface ComponentType<T> {
  /** {@return the stable name that saves and generated methods use} */
  String name();

  /** {@return the record's class} */
  Class<T> recordClass();

  /** {@return one descriptor for each column, in declaration order; none for a tag} */
  List<FieldDescriptor> fields();

  /** {@return whether the component can be disabled} */
  boolean isEnableable();

  /** {@return whether the value is stored once for each table} */
  boolean isShared();
}
