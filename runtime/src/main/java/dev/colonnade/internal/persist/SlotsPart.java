package dev.colonnade.internal.persist;

import dev.colonnade.Difference;
import dev.colonnade.Entity;
import dev.colonnade.FieldKind;
import dev.colonnade.internal.persist.format.Encoder;
import dev.colonnade.internal.persist.load.StagedWorld;
import dev.colonnade.internal.storage.Allocator;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.util.LongList;
import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Which slots are free, retired or alive, and so which handles come next. */
final class SlotsPart implements Part {
  private final Allocator allocator;
  private final EntityIndex index;
  private final LongList free = new LongList();
  private final BitSet occupied = new BitSet();

  SlotsPart(WorldData data) {
    allocator = data.allocator;
    index = data.index;
  }

  @Override
  public Image newImage(CopiedValues values) {
    Copy copy = new Copy(values.index);
    return new Image(
        copy::capture,
        () -> copy.restore(allocator, index),
        other -> copy.restore(other.allocator, other.index),
        copy::bytes);
  }

  /** Writes the free stack and the retired slots, which a reader's index must have bytes for. */
  @Override
  public void write(Outline outline, Encoder out) throws IOException {
    int limit = allocator.copyTo(free);
    out.writeInt(free.size());
    out.writeArray(FieldKind.ENTITY, free.array(), 0, free.size());
    int retired = limit - free.size() - index.count();
    out.writeInt(retired);
    if (retired > 0) {
      occupied.clear();
      occupy(free.array(), free.size());
      for (Section section : outline.sections) {
        for (Table table : section.tables) {
          occupy(table.entities(), table.size());
        }
      }
      int slot = occupied.nextClearBit(0);
      for (; slot < limit; slot = occupied.nextClearBit(slot + 1)) {
        out.writeInt(slot);
      }
    }
  }

  @Override
  public @Nullable Difference diff(Outline here, Outline there) {
    LongList own = new LongList();
    LongList others = new LongList();
    int ownLimit = allocator.copyTo(own);
    int otherLimit = there.data.allocator.copyTo(others);
    for (int spawn = 1; spawn <= Math.max(own.size(), others.size()) + 1; spawn++) {
      long next = upcoming(own, ownLimit, spawn);
      long otherNext = upcoming(others, otherLimit, spawn);
      if (next != otherNext) {
        return Place.of(0)
            .differs("Upcoming handle number " + spawn, new Entity(next), new Entity(otherNext));
      }
    }
    return ownLimit == otherLimit
        ? null
        : Place.of(0).differs("The number of slots", ownLimit, otherLimit);
  }

  @Override
  public void reset(StagedWorld staged) {
    Copy copy = new Copy(new EntityIndex());
    copy.stack.addAll(staged.slots().free, 0, staged.slots().free.length);
    copy.limit = staged.slots().limit;
    copy.restore(allocator, index);
    index.reserve(copy.limit);
  }

  private void occupy(long[] handles, int count) {
    for (int i = 0; i < count; i++) {
      occupied.set(Handles.index(handles[i]));
    }
  }

  private static long upcoming(LongList free, int limit, int spawn) {
    int fresh = spawn - free.size();
    return fresh > 0 ? Handles.of(limit + fresh - 1, 1) : free.get(-fresh);
  }

  private final class Copy {
    private final EntityIndex records;
    private final LongList stack = new LongList();
    private int limit;

    Copy(EntityIndex records) {
      this.records = records;
    }

    long bytes() {
      return records.bytes() + (long) Long.BYTES * stack.array().length;
    }

    void capture() {
      int previousLimit = limit;
      limit = allocator.copyTo(stack);
      records.copyFrom(index, limit, previousLimit);
    }

    void restore(Allocator slots, EntityIndex entities) {
      int previousLimit = slots.limit();
      slots.replace(stack, limit);
      entities.copyFrom(records, limit, previousLimit);
    }
  }
}
