package dev.colonnade.tests.model.access;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.schema.AccountColumns;
import dev.colonnade.tests.model.schema.AccountRef;
import dev.colonnade.tests.model.schema.Components.Account;
import dev.colonnade.tests.model.schema.Components.Health;
import dev.colonnade.tests.model.schema.Components.Label;
import dev.colonnade.tests.model.schema.Components.Memory;
import dev.colonnade.tests.model.schema.Components.Position;
import dev.colonnade.tests.model.schema.Components.Shield;
import dev.colonnade.tests.model.schema.Components.Spot;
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
  /** What a write leaves in place of the current value, since a ref cannot change a key. */
  public static Record afterWrite(Record current, Record written) {
    return current instanceof Account old && written instanceof Account it
        ? Samples.with(old, old.owner(), it.credit(), it.token())
        : written;
  }

  static Cell of(AccountRef ref) {
    if (ref == null) {
      return null;
    }
    return new Cell(
        Kind.ACCOUNT,
        ref::get,
        value -> {
          ref.credit(((Account) value).credit());
          ref.token(((Account) value).token());
        });
  }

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

  static Cell of(AccountColumns columns, int row) {
    if (columns == null) {
      return null;
    }
    double[] credit = columns.credit();
    Object[] token = columns.token();
    return new Cell(
        Kind.ACCOUNT,
        () ->
            new Account(
                columns.id()[row],
                columns.name()[row],
                columns.open()[row],
                Samples.mood(columns.mood()[row]),
                new Entity(columns.owner()[row]),
                new Spot(columns.spotX()[row], columns.spotZone()[row], columns.spotRealm()[row]),
                credit[row],
                token[row]),
        value -> {
          credit[row] = ((Account) value).credit();
          token[row] = ((Account) value).token();
        });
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
