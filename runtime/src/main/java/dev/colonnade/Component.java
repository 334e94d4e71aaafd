package dev.colonnade;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as data that entities can have. A record without fields is a tag.
 *
 * <pre>
 * &#64;Component record Position(float x, float y) {}
 * </pre>
 *
 * <p>This generates {@code PositionColumns} (one array for each field), {@code PositionView} (reads
 * one row) and {@code PositionRef} (also writes). Whole values pass through the record's
 * constructor when read and when written, so it must be idempotent; single-field setters bypass it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Component {
  /**
   * The name in saves and in generated methods; by default the record's simple name.
   *
   * @return a Java identifier, or the empty string for the default
   */
  String name() default "";

  /**
   * Whether each entity has a bit that hides the component from queries without moving its row.
   *
   * @return true to generate {@code setXEnabled} and {@code isXEnabled}
   */
  boolean enableable() default false;

  /**
   * Whether the value is stored once for each table, so that batches come grouped by it.
   *
   * @return true to make the value read-only in queries, and changed by {@code add}
   */
  boolean shared() default false;
}
