package dev.colonnade.json.internal.write;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.colonnade.Entity;
import dev.colonnade.FieldKind;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.json.internal.Limits;
import dev.colonnade.json.internal.Wording;
import dev.colonnade.json.internal.reference.ReferenceFields;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the value of a component, edge or singleton as an object, if it would read back. */
final class ValueWriter {
  private final JsonGenerator out;
  private final ReferenceFields references;
  private final Ids ids;

  ValueWriter(JsonGenerator out, ReferenceFields references, Ids ids) {
    this.out = out;
    this.references = references;
    this.ids = ids;
  }

  /** Writes a value of an entity, or of {@link Entity#NONE} for a singleton. */
  void write(Entity owner, DynamicValue value) throws IOException {
    out.writeStartObject();
    List<String> open = List.of();
    for (DynamicField field : value.type().fields()) {
      if (!field.isTransient() && !isNullOnlyIfLeftOut(field, value)) {
        List<String> path = field.path();
        open = moveTo(path.subList(0, path.size() - 1), open);
        out.writeFieldName(path.get(path.size() - 1));
        write(owner, field, value.get(field));
      }
    }
    moveTo(List.of(), open);
    out.writeEndObject();
  }

  /** Throws if the record's constructor would refuse or alter what the reader will give it. */
  void requireReadable(Entity owner, DynamicValue value) {
    try {
      asRead(value).toRecord();
    } catch (IllegalArgumentException e) {
      throw unwritable(
          owner,
          value.type().name(),
          Wording.sentence(String.valueOf(e.getMessage()))
              + " (A scene holds no transient field, no dead entity and no unlisted one.)",
          e);
    }
  }

  private boolean isNullOnlyIfLeftOut(DynamicField field, DynamicValue value) {
    return field.kind() == FieldKind.REFERENCE
        && value.get(field) == null
        && !references.readsNull(field);
  }

  private DynamicValue asRead(DynamicValue stored) {
    DynamicType type = stored.type();
    DynamicValue read = stored;
    for (DynamicField field : type.fields()) {
      if (field.isTransient()) {
        // A singleton keeps the fields that a file leaves out.
        if (type.kind() != DynamicType.Kind.SINGLETON) {
          read = read.with(field, type.defaults().get(field));
        }
      } else if (field.kind() == FieldKind.ENTITY
          && stored.get(field) instanceof Entity entity
          && ids.of(entity) == null) {
        read = read.with(field, Entity.NONE);
      }
    }
    return read;
  }

  /** Closes and opens the objects of nested records, whose columns lie side by side. */
  private List<String> moveTo(List<String> records, List<String> open) throws IOException {
    int shared = 0;
    while (shared < Math.min(records.size(), open.size())
        && records.get(shared).equals(open.get(shared))) {
      shared++;
    }
    for (int i = shared; i < open.size(); i++) {
      out.writeEndObject();
    }
    for (int i = shared; i < records.size(); i++) {
      out.writeObjectFieldStart(records.get(i));
    }
    return records;
  }

  private void write(Entity owner, DynamicField field, @Nullable Object value) throws IOException {
    if (field.kind() == FieldKind.REFERENCE) {
      try {
        references.write(field, value, out);
      } catch (JsonProcessingException e) {
        throw unwritable(owner, nameOf(field), Wording.jacksons(e.getOriginalMessage()), e);
      }
    } else if (value instanceof Entity entity) {
      out.writeString(ids.of(entity));
    } else if (value instanceof Character character) {
      out.writeString(character.toString());
    } else if (value instanceof String text && text.length() > Limits.STRING_LENGTH) {
      String reason =
          "It has %s characters, and a scene's limit is %s. Shorten it, or use a save."
              .formatted(Wording.count(text.length()), Wording.count(Limits.STRING_LENGTH));
      throw unwritable(owner, nameOf(field), reason, null);
    } else {
      out.writeObject(value);
    }
  }

  private static String nameOf(DynamicField field) {
    return field.type().name() + "." + String.join(".", field.path());
  }

  private static IllegalStateException unwritable(
      Entity owner, String what, String reason, @Nullable Exception cause) {
    String whose = owner.equals(Entity.NONE) ? "the singleton " + what : what + " of " + owner;
    return new IllegalStateException("Cannot write " + whose + ". " + reason, cause);
  }
}
