package dev.colonnade.spi;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks generated types, and leads from each back to its source. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface GeneratedFrom {
  /** {@return the type that the user declared} */
  Class<?> value();

  /** {@return what the type is to its source, such as "Ref" or "World"} */
  String role();

  /** {@return the {@link Spi#VERSION} that the type was generated for} */
  int spi();
}
