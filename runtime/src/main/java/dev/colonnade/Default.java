package dev.colonnade;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the value that a field takes when a save, a scene or a tool leaves it out, and that a
 * {@link Singleton} starts with.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.METHOD})
public @interface Default {
  /**
   * The value, checked at compile time.
   *
   * @return a number, a boolean, one character, an enum constant's name, or the text of a String
   */
  String value();
}
