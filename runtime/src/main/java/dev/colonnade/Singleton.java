package dev.colonnade;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record of which each world has exactly one value. Until it is set, its fields hold their
 * {@link Default}, or else zero, null, {@link Entity#NONE} or the first enum constant.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Singleton {
  /**
   * The name in saves and in generated methods; by default the record's simple name.
   *
   * @return a Java identifier, or the empty string for the default
   */
  String name() default "";
}
