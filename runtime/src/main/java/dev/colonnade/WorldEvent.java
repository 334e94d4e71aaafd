package dev.colonnade;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record that says what happened, and is heard by hooks instead of being stored.
 *
 * <p>A {@link Schema} that lists an event {@code Hit} gives its world and buffers {@code emit(Hit)}
 * and {@code emitHit(fields...)}, and its world {@code onEmitHit(hook)}. An event is a command that
 * changes nothing: it is ordered, budgeted and voided like one, but never skipped. Its hooks run at
 * the end of a sync point, when the entities that it names may be dead, so let it carry the data
 * that they need.
 *
 * <p>It may have any field that a {@link Component} may have, or none. It is never saved, so a
 * reference needs no {@link Codec}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface WorldEvent {
  /**
   * The name in generated methods; by default the record's simple name.
   *
   * @return a Java identifier, or the empty string for the default
   */
  String name() default "";
}
