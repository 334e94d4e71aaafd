package dev.colonnade.spi;

import dev.colonnade.Codec;
import dev.colonnade.FieldDescriptor;
import dev.colonnade.FieldKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes one column, with what saves need to know. Immutable: each modifier makes a copy. */
public final class Field implements FieldDescriptor {
  private final String name;
  private final FieldKind kind;
  private final Object[] emptyReferences;
  private final List<String> constants;
  private Map<String, String> formerConstants = Collections.emptyMap();
  private List<String> formerNames = Collections.emptyList();
  private @Nullable String path;
  private @Nullable Object defaultValue;
  private @Nullable Codec<?> codec;
  private boolean isTransient;

  private Field(String name, FieldKind kind, Object[] emptyReferences, List<String> constants) {
    this.name = name;
    this.kind = kind;
    this.emptyReferences = emptyReferences;
    this.constants = constants;
  }

  /**
   * {@return a column of a primitive, entities or strings}
   *
   * @param name the column's name
   * @param kind any but {@code ENUM} and {@code REFERENCE}
   */
  public static Field of(String name, FieldKind kind) {
    return new Field(name, kind, new String[0], Collections.emptyList());
  }

  /**
   * {@return a column of ordinals}
   *
   * @param name the column's name
   * @param values the enum's constants
   */
  public static Field ofEnum(String name, Enum<?>[] values) {
    List<String> names = new ArrayList<>();
    for (Enum<?> value : values) {
      names.add(value.name());
    }
    return new Field(name, FieldKind.ENUM, new String[0], Collections.unmodifiableList(names));
  }

  /**
   * {@return a column of references}
   *
   * @param name the column's name
   * @param empty an empty array of the column's type
   */
  public static Field ofReference(String name, Object[] empty) {
    return new Field(name, FieldKind.REFERENCE, empty, Collections.emptyList());
  }

  /**
   * {@return a copy that lies in a flattened record}
   *
   * @param dottedPath the names of the fields that lead to it, such as {@code at.x}
   */
  public Field nestedAt(String dottedPath) {
    Field copy = copy();
    copy.path = dottedPath;
    return copy;
  }

  /**
   * {@return a copy that is also known by other names}
   *
   * @param names the column's names in old saves
   */
  public Field formerly(String... names) {
    Field copy = copy();
    copy.formerNames = Collections.unmodifiableList(Arrays.asList(names.clone()));
    return copy;
  }

  /**
   * {@return a copy that knows of a renamed enum constant}
   *
   * @param former its name in old saves
   * @param current its name now
   */
  public Field withFormerConstant(String former, String current) {
    Map<String, String> renames = new LinkedHashMap<>(formerConstants);
    renames.put(former, current);
    Field copy = copy();
    copy.formerConstants = Collections.unmodifiableMap(renames);
    return copy;
  }

  /**
   * {@return a copy with a default}
   *
   * @param value an element of the column, boxed: for an enum, the ordinal as an Integer
   */
  public Field withDefault(Object value) {
    Field copy = copy();
    copy.defaultValue = value;
    return copy;
  }

  /**
   * {@return a copy that is saved through a codec}
   *
   * @param codec a codec of the column's type
   */
  public Field savedWith(Codec<?> codec) {
    Field copy = copy();
    copy.codec = codec;
    return copy;
  }

  /** {@return a copy that is left out of saves and checksums} */
  public Field asTransient() {
    Field copy = copy();
    copy.isTransient = true;
    return copy;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public FieldKind kind() {
    return kind;
  }

  /** {@return what {@link #nestedAt} was given, or else the name} */
  public String path() {
    return path == null ? name : path;
  }

  /** {@return an enum's constant names, by ordinal} */
  public List<String> constants() {
    return constants;
  }

  /** {@return the current name of each renamed enum constant, by former name} */
  public Map<String, String> formerConstants() {
    return formerConstants;
  }

  /** {@return the column's names in old saves} */
  public List<String> formerNames() {
    return formerNames;
  }

  /** {@return what {@link #withDefault} was given, or null} */
  public @Nullable Object defaultValue() {
    return defaultValue;
  }

  /** {@return what {@link #savedWith} was given, or null} */
  public @Nullable Codec<?> codec() {
    return codec;
  }

  /** {@return whether the column is left out of saves and checksums} */
  public boolean isTransient() {
    return isTransient;
  }

  /**
   * {@return a zeroed array of the column's type}
   *
   * @param length its length
   */
  public Object newArray(int length) {
    // TeaVM 0.13 writes invalid Wasm where arrays of several types meet in one variable, as they do
    // in a switch expression, or when it inlines a method that returns each of them.
    Object[] made = new Object[1];
    switch (kind) {
      case BOOLEAN -> made[0] = new boolean[length];
      case BYTE -> made[0] = new byte[length];
      case SHORT -> made[0] = new short[length];
      case CHAR -> made[0] = new char[length];
      case INT, ENUM -> made[0] = new int[length];
      case LONG, ENTITY -> made[0] = new long[length];
      case FLOAT -> made[0] = new float[length];
      case DOUBLE -> made[0] = new double[length];
      case STRING, REFERENCE -> made[0] = Arrays.copyOf(emptyReferences, length);
    }
    return made[0];
  }

  @Override
  public String toString() {
    return name + ": " + kind;
  }

  private Field copy() {
    Field copy = new Field(name, kind, emptyReferences, constants);
    copy.formerConstants = formerConstants;
    copy.formerNames = formerNames;
    copy.path = path;
    copy.defaultValue = defaultValue;
    copy.codec = codec;
    copy.isTransient = isTransient;
    return copy;
  }
}
