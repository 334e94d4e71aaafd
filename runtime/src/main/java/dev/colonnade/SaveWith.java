package dev.colonnade;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names the codec through which a reference field is saved and checksummed. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.METHOD})
public @interface SaveWith {
  /**
   * The codec.
   *
   * @return a class with an accessible constructor that takes no arguments
   */
  Class<? extends Codec<?>> value();
}
