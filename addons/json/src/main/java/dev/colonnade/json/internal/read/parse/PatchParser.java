package dev.colonnade.json.internal.read.parse;

import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.json.internal.read.parse.Clause.Patch;
import dev.colonnade.json.internal.read.text.Problems;
import dev.colonnade.json.internal.read.text.Tokens;
import dev.colonnade.json.internal.reference.ReferenceFields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the object that gives some fields of a type. */
final class PatchParser {
  private final Tokens tokens;
  private final Problems problems;
  private final Shapes shapes;
  private final ValueParser values;
  private final Map<DynamicType, FieldNames> names = new HashMap<>();

  // What the patch at hand has given so far.
  private final List<FieldNames> records = new ArrayList<>();
  private @Nullable Assignment given;

  PatchParser(Tokens tokens, Problems problems, ReferenceFields references) {
    this.tokens = tokens;
    this.problems = problems;
    this.shapes = new Shapes(tokens, problems);
    this.values = new ValueParser(tokens, problems, references);
  }

  Patch read(DynamicType type, int at) throws IOException {
    long before = problems.count();
    records.clear();
    given = null;
    readObject(names.computeIfAbsent(type, key -> new FieldNames(key, List.of())));
    return new Patch(type, at, given, problems.count() > before);
  }

  private void readObject(FieldNames keys) throws IOException {
    if (!shapes.isObject("an object of fields, or {} for their defaults")) {
      return;
    }
    for (String key = tokens.nextKey(); key != null; key = tokens.nextKey()) {
      DynamicField field = keys.field(key);
      if (field == null) {
        readNested(keys, key);
      } else if (isGiven(field)) {
        shapes.rejectRepeat(field.name());
      } else {
        given = new Assignment(field, values.read(field), given);
      }
    }
  }

  private void readNested(FieldNames keys, String key) throws IOException {
    FieldNames nested = keys.nested(key);
    if (nested == null) {
      problems.addUnknown(tokens.keyAt(), "field", key, keys::keys);
      tokens.skip();
    } else if (records.contains(nested)) {
      shapes.rejectRepeat(key);
    } else {
      records.add(nested);
      readObject(nested);
    }
  }

  private boolean isGiven(DynamicField field) {
    for (Assignment earlier = given; earlier != null; earlier = earlier.next()) {
      if (earlier.field().equals(field)) {
        return true;
      }
    }
    return false;
  }
}
