package dev.colonnade;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method as a system that is called once each time its schedule runs. It takes the
 * parameters of a {@link ForEach} system that do not belong to one entity.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Run {
  /**
   * Whether the system may run beside other parallel systems that it does not conflict with.
   *
   * @return true to let the system leave the caller's thread
   */
  boolean parallel() default false;
}
