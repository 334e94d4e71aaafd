package dev.colonnade;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as a kind of edge from a source entity to a target entity. Its fields are the
 * edge's payload. Destroying either end removes the edge.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Relation {
  /**
   * The name in saves and in generated methods; by default the record's simple name.
   *
   * @return a Java identifier, or the empty string for the default
   */
  String name() default "";

  /**
   * Whether a source has at most one target, so that adding another replaces the edge.
   *
   * @return true to allow the relation's view in queries and systems
   */
  boolean exclusive() default false;

  /**
   * Whether destroying a target destroys its sources.
   *
   * @return true to cascade
   */
  boolean cascade() default false;
}
