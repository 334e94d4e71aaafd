package dev.colonnade.internal.template;

import dev.colonnade.FieldKind;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.spi.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongToIntFunction;

/** A column of a {@link Template}, with what each handle in it becomes in an instance. */
public final class Values {
  /** Which handles that name no entity of the template an instance keeps. */
  public enum Kept {
    ALL(OUTSIDE),
    GIVEN(GIVEN_BY_USER),
    NONE(0);

    private final int lowest;

    Kept(int lowest) {
      this.lowest = lowest;
    }
  }

  /** Stands for the position of a handle that names no entity of the template. */
  public static final int OUTSIDE = -2;

  private static final int GIVEN_BY_USER = -1;

  /** An entity field that holds something but the null handle, and each row's position. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Handles(int field, int[] positions) {}

  final Column column;
  private final Handles[] handles;

  private Values(Column column, List<Handles> handles) {
    this.column = column;
    this.handles = handles.toArray(new Handles[0]);
  }

  /** {@return values whose handles never change} */
  public static Values untranslated(Column column) {
    return new Values(column, new ArrayList<>());
  }

  /** {@return values whose handles name the entities at some positions, or {@link #OUTSIDE}} */
  public static Values translated(Column column, LongToIntFunction positionOf) {
    List<Handles> found = new ArrayList<>();
    List<Field> fields = column.layout.columns();
    for (int field = 0; field < fields.size(); field++) {
      if (fields.get(field).kind() == FieldKind.ENTITY) {
        long[] bits = (long[]) column.array(field);
        int[] positions = new int[bits.length];
        boolean any = false;
        for (int row = 0; row < bits.length; row++) {
          positions[row] = bits[row] == 0 ? OUTSIDE : positionOf.applyAsInt(bits[row]);
          any |= bits[row] != 0;
        }
        if (any) {
          found.add(new Handles(field, positions));
        }
      }
    }
    return new Values(column, found);
  }

  static Values given(Column column) {
    return translated(column, handle -> GIVEN_BY_USER);
  }

  boolean hasHandles() {
    return handles.length > 0;
  }

  /** {@return whether a row is the same in every instance} */
  boolean keepsAll(int row, Kept kept) {
    for (Handles field : handles) {
      int position = field.positions()[row];
      if (position >= 0 || position < kept.lowest) {
        return false;
      }
    }
    return true;
  }

  /** Translates the handles of rows that have been copied, given an instance's by position. */
  void translate(int from, int count, Column copy, int to, long[] instance, Kept kept) {
    for (Handles field : handles) {
      long[] bits = (long[]) copy.array(field.field());
      for (int i = 0; i < count; i++) {
        int position = field.positions()[from + i];
        if (position >= 0) {
          bits[to + i] = instance[position];
        } else if (position < kept.lowest) {
          // Its bits may be those of an unrelated entity here.
          bits[to + i] = 0;
        }
      }
    }
  }
}
