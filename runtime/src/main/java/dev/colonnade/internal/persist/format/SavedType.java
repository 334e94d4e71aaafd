package dev.colonnade.internal.persist.format;

import dev.colonnade.spi.Field;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A component, singleton or relation as a save describes it. Equal only to itself. */
public final class SavedType {
  /** Where a type's values lie. */
  public enum Form {
    COMPONENT(0, "component"),
    SHARED(1, "component"),
    SINGLETON(2, "singleton"),
    RELATION(3, "relation");

    private final int code;
    private final String role;

    Form(int code, String role) {
      this.code = code;
      this.role = role;
    }

    public static Form of(Layout<?> layout) {
      if (layout.is(Layout.SINGLETON | Layout.RELATION)) {
        return layout.is(Layout.SINGLETON) ? SINGLETON : RELATION;
      }
      return layout.isShared() ? SHARED : COMPONENT;
    }

    /** {@return the word for it} A type's values load only into a type with the same role. */
    public String role() {
      return role;
    }
  }

  private static final int ENABLEABLE = 4;

  public final String name;
  public final Form form;
  public final boolean enableable;
  public final List<SavedField> fields;
  // A migration looks fields up in every row, and a shared type's fields take no bytes in a row.
  private final Map<String, Integer> positions = new HashMap<>();

  private SavedType(String name, Form form, boolean enableable, List<SavedField> fields) {
    this.name = name;
    this.form = form;
    this.enableable = enableable;
    this.fields = fields;
    for (int i = 0; i < fields.size(); i++) {
      positions.put(fields.get(i).name(), i);
    }
  }

  /** {@return how a type of the schema is saved} */
  public static SavedType of(Layout<?> layout) {
    List<SavedField> fields = new ArrayList<>();
    for (Field field : layout.columns()) {
      if (!field.isTransient()) {
        fields.add(SavedField.of(field));
      }
    }
    return new SavedType(layout.name(), Form.of(layout), layout.isEnableable(), fields);
  }

  public static List<SavedType> readAll(Decoder in) throws IOException {
    List<SavedType> types = new ArrayList<>();
    Names names = new Names();
    for (int left = in.readCount("the number of types"); left > 0; left--) {
      types.add(read(in, names.read(in)));
    }
    return types;
  }

  /** {@return the position of a field, or -1} */
  public int indexOf(String field) {
    return positions.getOrDefault(field, -1);
  }

  public void write(Encoder out) throws IOException {
    Names.write(out, name);
    out.writeByte(form.code | (enableable ? ENABLEABLE : 0));
    out.writeInt(fields.size());
    for (int i = 0; i < fields.size(); i++) {
      fields.get(i).write(out);
    }
  }

  private static SavedType read(Decoder in, String name) throws IOException {
    int code = in.readByte();
    for (Form form : Form.values()) {
      boolean isComponent = form == Form.COMPONENT || form == Form.SHARED;
      if (code == form.code || (isComponent && code == (form.code | ENABLEABLE))) {
        List<SavedField> fields = new ArrayList<>();
        Names names = new Names();
        for (int left = in.readCount("the number of fields"); left > 0; left--) {
          fields.add(SavedField.read(in, names));
        }
        return new SavedType(name, form, code != form.code, fields);
      }
    }
    throw Format.damaged("the type " + name + " has the unknown form " + code);
  }
}
