package dev.colonnade.internal.persist.load;

import dev.colonnade.FieldKind;
import dev.colonnade.internal.persist.format.Decoder;
import dev.colonnade.internal.persist.format.Format;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.template.Values;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A save's slots, each of which is living, free or retired, and is so exactly once. */
public final class SavedSlots {
  private final List<SavedTable> tables;

  /** The allocator's stack, whose last handle is issued first. */
  public final long[] free;

  /** The number of slots. */
  public final int limit;

  private long @Nullable [] living;
  private int @Nullable [] positions;

  private SavedSlots(List<SavedTable> tables, long[] free, int limit) {
    this.tables = tables;
    this.free = free;
    this.limit = limit;
  }

  static SavedSlots read(Decoder in, List<SavedTable> tables) throws IOException {
    long[] free = (long[]) in.readArray(FieldKind.ENTITY, in.readCount("the number of free slots"));
    int[] retired =
        (int[]) in.readArray(FieldKind.INT, in.readCount("the number of retired slots"));
    long limit = (long) free.length + retired.length;
    for (SavedTable table : tables) {
      limit += table.handles().length;
    }
    if (limit > Handles.MAX_SLOTS) {
      throw Format.damaged("it has more than " + Handles.MAX_SLOTS + " slots");
    }
    // There are as many claims as slots, so if none is claimed twice, none is left out.
    boolean[] claimed = new boolean[(int) limit];
    for (SavedTable table : tables) {
      claim(table.handles(), claimed);
    }
    claim(free, claimed);
    claim(Arrays.stream(retired).mapToLong(slot -> Handles.of(slot, 1)).toArray(), claimed);
    return new SavedSlots(tables, free, claimed.length);
  }

  /** {@return by slot, its living entity or 0} */
  long[] living() {
    if (living == null) {
      living = new long[limit];
      for (SavedTable table : tables) {
        for (long handle : table.handles()) {
          living[Handles.index(handle)] = handle;
        }
      }
    }
    return living;
  }

  /** {@return how many rows precede that of any handle, or {@link Values#OUTSIDE} if it is dead} */
  int positionOf(long handle) {
    int slot = Handles.index(handle);
    return slot >= 0 && slot < limit && living()[slot] == handle
        ? positions()[slot]
        : Values.OUTSIDE;
  }

  /** {@return the positions of the living entities, by ascending handle} */
  int[] positionsByHandle() {
    return Arrays.stream(living())
        .filter(handle -> handle != 0)
        .mapToInt(this::positionOf)
        .toArray();
  }

  private int[] positions() {
    if (positions == null) {
      positions = new int[limit];
      int position = 0;
      for (SavedTable table : tables) {
        for (long handle : table.handles()) {
          positions[Handles.index(handle)] = position++;
        }
      }
    }
    return positions;
  }

  private static void claim(long[] handles, boolean[] claimed) throws IOException {
    for (long handle : handles) {
      int slot = Handles.index(handle);
      if (slot < 0 || slot >= claimed.length || Handles.version(handle) <= 0) {
        throw Format.damaged(Handles.text(handle) + " is no handle of its world");
      }
      if (claimed[slot]) {
        throw Format.damaged("two of its handles have the same slot, " + slot);
      }
      claimed[slot] = true;
    }
  }
}
