package dev.colonnade.spi;

import dev.colonnade.Entity;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The checks that generated code makes, and its messages. */
public final class Spi {
  /** The version of this package's contract, which goes up when generated code needs more. */
  public static final int VERSION = 2;

  private Spi() {}

  /**
   * Refuses generated code that is newer than this runtime. Called first in static initializers,
   * which pass an error on unwrapped.
   *
   * @param version the version that the code was generated for
   * @param source the qualified name of the user's type
   */
  public static void requireVersion(int version, String source) {
    if (version > VERSION) {
      throw new LinkageError(
          "The code generated for "
              + source
              + " needs Colonnade SPI version "
              + version
              + ", but this colonnade-runtime has version "
              + VERSION
              + ". Upgrade the runtime, or rebuild the module or jar that contains "
              + source
              + " with the colonnade-processor of the same release as the runtime.");
    }
  }

  /**
   * {@return the error for a schema that was generated for another version of a bundle}
   *
   * @param schema the schema's name
   * @param bundle the bundle's qualified name
   * @param cause the failure to link the bundle's constructor
   */
  public static LinkageError changedBundle(String schema, String bundle, NoSuchMethodError cause) {
    return StaleCode.error(schema, "the fields of " + bundle + " have changed", cause);
  }

  /**
   * Refuses null.
   *
   * @param <T> the value's type
   * @param value the value
   * @param name what it is, such as "Body.at"
   * @return the value
   */
  public static <T> T given(@Nullable T value, String name) {
    if (value == null) {
      throw missing(name);
    }
    return value;
  }

  /**
   * {@return the bits of a handle that must not be null}
   *
   * @param entity the handle
   * @param name what it is, such as "target"
   */
  public static long bits(@Nullable Entity entity, String name) {
    if (entity == null) {
      throw nullHandle(name);
    }
    return entity.bits();
  }

  /**
   * Refuses to read a required term that an entity has lost since its cursor was made.
   *
   * @param columns the term's columns object, or null
   * @param name the component's or relation's name
   */
  public static void requirePresent(@Nullable Object columns, String name) {
    if (columns == null) {
      throw new IllegalStateException(
          "This cursor's entity has died or lost its "
              + name
              + " since the cursor was made. Call the query's get(entity) again, and check for"
              + " null.");
    }
  }

  /**
   * {@return a stored value as text, or why it cannot be read} A cursor may be stale, and a
   * single-field setter can store what the constructor refuses, just when one wants to look.
   *
   * @param name the component's, singleton's or relation's name
   * @param value reads the value
   */
  public static String describe(String name, Supplier<?> value) {
    try {
      return String.valueOf(value.get());
    } catch (RuntimeException failure) {
      return name + " (unreadable: " + failure + ")";
    }
  }

  static NullPointerException nullHandle(String name) {
    return new NullPointerException(name + " is null. Use Entity.NONE to mean no entity.");
  }

  private static NullPointerException missing(String name) {
    return new NullPointerException(name + " is null. Pass a value.");
  }
}
