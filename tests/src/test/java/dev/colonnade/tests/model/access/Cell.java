package dev.colonnade.tests.model.access;

import dev.colonnade.tests.model.schema.Components.Health;
import dev.colonnade.tests.model.schema.Components.Label;
import dev.colonnade.tests.model.schema.Components.Memory;
import dev.colonnade.tests.model.schema.Components.Position;
import dev.colonnade.tests.model.schema.Components.Shield;
import dev.colonnade.tests.model.schema.HealthColumns;
import dev.colonnade.tests.model.schema.HealthRef;
import dev.colonnade.tests.model.schema.LabelColumns;
import dev.colonnade.tests.model.schema.LabelRef;
import dev.colonnade.tests.model.schema.MemoryRef;
import dev.colonnade.tests.model.schema.PositionColumns;
import dev.colonnade.tests.model.schema.PositionRef;
import dev.colonnade.tests.model.schema.ShieldColumns;
import dev.colonnade.tests.model.schema.ShieldRef;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The address of one value: a generated ref, or a row of a batch's arrays. */
public record Cell(Kind kind, Supplier<Record> reader, Consumer<Record> writer) {
  static Cell of(HealthRef ref) {
    return ref == null
        ? null
        : new Cell(Kind.HEALTH, ref::get, value -> ref.points(((Health) value).points()));
  }

  static Cell of(LabelRef ref) {
    return ref == null ? null : new Cell(Kind.LABEL, ref::get, value -> ref.set((Label) value));
  }

  static Cell of(MemoryRef ref) {
    return new Cell(Kind.MEMORY, ref::get, value -> ref.set((Memory) value));
  }

  static Cell of(PositionRef ref) {
    return new Cell(Kind.POSITION, ref::get, value -> ref.set((Position) value));
  }

  static Cell of(ShieldRef ref) {
    return new Cell(Kind.SHIELD, ref::get, value -> ref.set((Shield) value));
  }

  static Cell of(HealthColumns columns, int row) {
    if (columns == null) {
      return null;
    }
    int[] points = columns.points();
    return new Cell(
        Kind.HEALTH,
        () -> new Health(points[row]),
        value -> points[row] = ((Health) value).points());
  }

  static Cell of(LabelColumns columns, int row) {
    if (columns == null) {
      return null;
    }
    String[] text = columns.text();
    return new Cell(
        Kind.LABEL, () -> new Label(text[row]), value -> text[row] = ((Label) value).text());
  }

  static Cell of(PositionColumns columns, int row) {
    float[] x = columns.x();
    float[] y = columns.y();
    return new Cell(
        Kind.POSITION,
        () -> new Position(x[row], y[row]),
        value -> {
          x[row] = ((Position) value).x();
          y[row] = ((Position) value).y();
        });
  }

  static Cell of(ShieldColumns columns, int row) {
    if (columns == null) {
      return null;
    }
    int[] strength = columns.strength();
    return new Cell(
        Kind.SHIELD,
        () -> new Shield(strength[row]),
        value -> strength[row] = ((Shield) value).strength());
  }

  /** The value in a cell that may be absent. */
  static Record read(Cell cell) {
    return cell == null ? null : cell.reader.get();
  }
}
