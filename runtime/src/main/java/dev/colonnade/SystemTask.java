package dev.colonnade;

/**
 * A system that is ready to join a {@link Schedule}. Generated {@code Systems} classes make them.
 */
public interface SystemTask {
  /** {@return the class and method, such as {@code Physics.move}} */
  String name();
}
