package dev.colonnade.json.internal.read.parse;

import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.json.internal.read.parse.Clause.Drop;
import dev.colonnade.json.internal.read.parse.Clause.Edge;
import dev.colonnade.json.internal.read.parse.Clause.Patch;
import dev.colonnade.json.internal.read.parse.Clause.Switch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The clauses of a whole file, which wait here until every id and prefab is known. As objects they
 * would take several times the room of their text, and keep the collector busy.
 *
 * <p>Each cell is a reference and a number. A clause's first cell has its type, its token and a
 * tag. A patch goes on with a cell for each field, and one more if the value is not a number. An
 * edge is its target, and then a patch.
 */
public final class PackedClauses {
  private static final int CHUNK = 1 << 10;

  private static final int DROP = 0;
  private static final int DISABLE = 1;
  private static final int ENABLE = 2;
  private static final int EDGE = 3;

  /** A patch's tag is this, plus twice the number of its fields, plus 1 if it is flawed. */
  private static final int PATCH = 4;

  private @Nullable Object[][] references = new Object[1][];
  private long[][] numbers = new long[1][];
  private int size;
  private int cursor;

  /** {@return the cell that the next clause will start at} */
  int end() {
    return size;
  }

  void add(Clause clause) {
    if (clause instanceof Patch patch) {
      addPatch(patch);
    } else if (clause instanceof Edge edge) {
      addHead(edge.target().text(), edge.target().at(), EDGE);
      addPatch(edge.value());
    } else if (clause instanceof Drop drop) {
      addHead(drop.type(), drop.at(), DROP);
    } else if (clause instanceof Switch bit) {
      addHead(bit.type(), bit.at(), bit.enabled() ? ENABLE : DISABLE);
    }
  }

  /** {@return an entity's own clauses, in the order of the file} */
  public List<Clause> of(Declaration entity) {
    List<Clause> clauses = new ArrayList<>(4);
    cursor = entity.firstCell();
    while (cursor < entity.endCell()) {
      clauses.add(nextClause());
    }
    return clauses;
  }

  private void addPatch(Patch patch) {
    int tag = patch.flawed() ? PATCH + 1 : PATCH;
    for (Assignment given = patch.fields(); given != null; given = given.next()) {
      tag += 2;
    }
    addHead(patch.type(), patch.at(), tag);
    for (Assignment given = patch.fields(); given != null; given = given.next()) {
      addField(given.field(), given.value());
    }
  }

  private void addField(DynamicField field, @Nullable Object value) {
    switch (field.kind()) {
      case INT, LONG -> addCell(field, numberIn(value).longValue());
      case FLOAT, DOUBLE ->
          addCell(field, Double.doubleToRawLongBits(numberIn(value).doubleValue()));
      default -> {
        addCell(field, 0);
        addCell(value, 0);
      }
    }
  }

  private static Number numberIn(@Nullable Object value) {
    return (Number) Objects.requireNonNull(value);
  }

  private void addHead(Object subject, int at, int tag) {
    addCell(subject, (long) at << 32 | tag);
  }

  private void addCell(@Nullable Object reference, long number) {
    int chunk = size / CHUNK;
    int index = size++ % CHUNK;
    if (index == 0) {
      addChunk(chunk);
    }
    references[chunk][index] = reference;
    numbers[chunk][index] = number;
  }

  private void addChunk(int chunk) {
    if (chunk == numbers.length) {
      references = Arrays.copyOf(references, 2 * chunk);
      numbers = Arrays.copyOf(numbers, 2 * chunk);
    }
    references[chunk] = new Object[CHUNK];
    numbers[chunk] = new long[CHUNK];
  }

  private Clause nextClause() {
    int at = (int) (number() >>> 32);
    int tag = (int) number();
    Object subject = Objects.requireNonNull(nextReference());
    return switch (tag) {
      case DROP -> new Drop((DynamicType) subject, at);
      case DISABLE, ENABLE -> new Switch((DynamicType) subject, at, tag == ENABLE);
      case EDGE -> new Edge(new Name((String) subject, at), (Patch) nextClause());
      default -> new Patch((DynamicType) subject, at, nextFields((tag - PATCH) / 2), tag % 2 == 1);
    };
  }

  private @Nullable Assignment nextFields(int count) {
    Assignment fields = null;
    for (int i = 0; i < count; i++) {
      long number = number();
      DynamicField field = (DynamicField) Objects.requireNonNull(nextReference());
      fields = new Assignment(field, nextValue(field, number), fields);
    }
    return fields;
  }

  private @Nullable Object nextValue(DynamicField field, long number) {
    return switch (field.kind()) {
      case INT -> (int) number;
      case LONG -> number;
      case FLOAT -> (float) Double.longBitsToDouble(number);
      case DOUBLE -> Double.longBitsToDouble(number);
      default -> nextReference();
    };
  }

  private long number() {
    return numbers[cursor / CHUNK][cursor % CHUNK];
  }

  private @Nullable Object nextReference() {
    Object reference = references[cursor / CHUNK][cursor % CHUNK];
    cursor++;
    return reference;
  }
}
