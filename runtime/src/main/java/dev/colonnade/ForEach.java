package dev.colonnade;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method as a system that is called for each matching entity.
 *
 * <p>Parameters are recognised by type: a component record, {@code View} or {@code Ref}; an
 * exclusive relation's {@code View}; {@link Entity} or {@link HandleView}; {@link Time}; {@link
 * KeyedRandom}; a singleton, its {@code View} or its {@code Ref}; a generated query, index,
 * commands or world type. For a method {@code Physics.move} this generates {@code
 * PhysicsSystems.move()}, which returns a {@link SystemTask}; for an instance method it takes the
 * instance. A component or edge that is not {@link Maybe} is required of each match.
 *
 * <p>A method that takes a query's {@code Batch} is instead called for each run of that query's
 * rows. The query gives the filters and the access, so such a system has no filter of its own, no
 * {@code KeyedRandom} and no parameter that belongs to one entity.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface ForEach {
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

  /**
   * Whether rows may be visited on several threads, and beside other parallel systems.
   *
   * @return true to let the system leave the caller's thread
   */
  boolean parallel() default false;
}
