package dev.colonnade;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface as the list of everything that one kind of world holds.
 *
 * <p>For an interface {@code Game} this generates {@code GameChanges}, {@code GameCommands} and
 * {@code GameWorld}. Each extends its counterpart in every included schema.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Schema {
  /**
   * The contents. A bundle brings its components.
   *
   * @return components, bundles, singletons, relations, events and other schemas
   */
  Class<?>[] value();
}
