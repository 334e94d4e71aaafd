package dev.colonnade;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One value of a component, singleton or relation as an old save holds it, for a {@linkplain
 * LoadOptions#migrating migration}. Fields have the names that they were saved under, such as
 * {@code atX} for the {@code x} of a flattened {@code at}.
 *
 * <p>A getter throws {@link IllegalArgumentException} for a field that is absent or of another
 * kind, which refuses the save. The numeric getters read any number or char, converted as by a
 * cast.
 */
public interface SavedValue {
  /**
   * {@return whether the save holds a field}
   *
   * @param field the field's saved name
   */
  boolean has(String field);

  /**
   * {@return a boolean field}
   *
   * @param field the field's saved name
   */
  boolean getBoolean(String field);

  /**
   * {@return a numeric field, as an int}
   *
   * @param field the field's saved name
   */
  int getInt(String field);

  /**
   * {@return a numeric field, as a long}
   *
   * @param field the field's saved name
   */
  long getLong(String field);

  /**
   * {@return a numeric field, as a float}
   *
   * @param field the field's saved name
   */
  float getFloat(String field);

  /**
   * {@return a numeric field, as a double}
   *
   * @param field the field's saved name
   */
  double getDouble(String field);

  /**
   * {@return a String field, or the name of an enum field's constant}
   *
   * @param field the field's saved name
   */
  @Nullable String getString(String field);

  /**
   * {@return an entity field, as the saved world knew it} A merge remaps it afterwards, if the
   * migration stores it in an entity field.
   *
   * @param field the field's saved name
   */
  Entity getEntity(String field);

  /**
   * {@return a field that was saved through a codec}
   *
   * @param <T> the type that the codec reads
   * @param field the field's saved name
   * @param codec reads the bytes that were written then
   */
  <T> @Nullable T get(String field, Codec<T> codec);

  /**
   * {@return another component of the same entity, or a singleton, if the save holds it} The value
   * of a singleton or an edge has only the singletons beside it.
   *
   * @param name the component's or singleton's saved name
   */
  Optional<SavedValue> sibling(String name);
}
