package dev.colonnade;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface whose methods name the data to read from each matching entity.
 *
 * <p>A method returns {@link Entity}, {@link HandleView}, a component record, its {@code View}, its
 * {@code Ref}, or an exclusive relation's {@code View}. For an interface {@code Mover} this
 * generates {@code MoverQuery}. A disabled component counts as absent.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Query {
  /**
   * Components and relations that a match must have, besides those it reads.
   *
   * @return record classes
   */
  Class<?>[] with() default {};

  /**
   * Components and relations that a match must not have.
   *
   * @return record classes
   */
  Class<?>[] without() default {};

  /**
   * Components and relations of which a match must have at least one.
   *
   * @return record classes
   */
  Class<?>[] anyOf() default {};
}
