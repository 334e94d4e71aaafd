package dev.colonnade.inspector.internal.time;

import dev.colonnade.Checkpoint;
import dev.colonnade.TableInfo;
import dev.colonnade.World;
import dev.colonnade.inspector.internal.http.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checkpoints of recent ticks, by ascending tick, within a limit of memory. The world is either at
 * the present, or shows one of the earlier ones. Then the last is the present, to come back to.
 */
public final class History {
  private static final int MOST_CHECKPOINTS = 3600;
  private static final int PRESENT = -1;

  /** A world that is too large may shrink, but finding out can cost a copy. */
  private static final int TURNS_BETWEEN_RETRIES = 120;

  /** What the page shows of the history. */
  public record Summary(
      int count,
      @Nullable Integer position,
      @Nullable String first,
      @Nullable String last,
      long bytes,
      long maxBytes,
      @Nullable String problem) {}

  /** A checkpoint keeps the memory for the most entities that it has held. */
  private record Entry(Checkpoint checkpoint, long bytes, int mostEntities) {
    long tick() {
      return checkpoint.time().tickCount();
    }
  }

  private final World world;
  private final long maxBytes;
  private final int ticksApart;
  private final List<Entry> entries = new ArrayList<>();
  private long bytes;
  private int position = PRESENT;
  private boolean changed;
  private @Nullable String problem;
  private int turnsUntilRetry;
  private volatile Summary summary;

  /** With a limit of 0, it keeps nothing and never touches the world. */
  public History(World world, long maxBytes, int ticksApart) {
    this.world = world;
    this.maxBytes = maxBytes;
    this.ticksApart = ticksApart;
    summary = new Summary(0, null, null, null, 0, maxBytes, null);
  }

  /** Is for any thread. */
  public Summary summary() {
    return summary;
  }

  public List<Checkpoint> checkpoints() {
    return entries.stream().map(Entry::checkpoint).toList();
  }

  /** Takes a checkpoint if one is due. While paused, each tick's is. */
  void follow(boolean paused) {
    long tick = tick();
    if (position != PRESENT) {
      // The program itself may have ticked, restored or loaded.
      if (tick != entries.get(position).tick()) {
        branch();
      }
      return;
    }
    long since = entries.isEmpty() ? -1 : tick - last().tick();
    if (since < 0 || since >= (paused ? 1 : ticksApart)) {
      capture();
    }
  }

  public void noteEdit() {
    changed = true;
    branch();
  }

  /** {@return whether the page has edited or rewound the world since the last call} */
  public boolean takeChange() {
    boolean was = changed;
    changed = false;
    return was;
  }

  /** Makes the world as it is the present, and drops the checkpoints of what came later. */
  void branch() {
    while (position != PRESENT && entries.size() > position + 1) {
      remove(entries.size() - 1);
    }
    position = PRESENT;
    capture();
  }

  /** {@return the tick of a checkpoint, or of the last if there are not so many} */
  long tickAt(long index) {
    requireAny();
    return entries.get((int) Math.min(index, entries.size() - 1)).tick();
  }

  /** Goes to the last checkpoint that is not after a tick, or else to the first. */
  void seek(long tick) {
    if (position == PRESENT) {
      // The program may have changed the world since the last one, without a tick.
      capture();
    }
    requireAny();
    int index = entries.size() - 1;
    while (index > 0 && entries.get(index).tick() > tick) {
      index--;
    }
    int wanted = index == entries.size() - 1 ? PRESENT : index;
    if (wanted != position) {
      Entry entry = entries.get(index);
      changed = true;
      try {
        world.restore(entry.checkpoint);
      } finally {
        // A hook that throws may have done so before the restore, or after it.
        position = tick() == entry.tick() ? wanted : position;
        publish();
      }
    }
  }

  void returnToPresent() {
    if (position != PRESENT) {
      seek(Long.MAX_VALUE);
    }
  }

  private void capture() {
    if (maxBytes == 0 || isBackingOff()) {
      return;
    }
    Entry spare = null;
    while (!entries.isEmpty() && last().tick() >= tick()) {
      spare = remove(entries.size() - 1);
    }
    if (spare == null && isFull()) {
      spare = remove(0);
    }
    try {
      // This spares a world that is far too large even its first copy.
      long least = entries.isEmpty() ? bytesOfRows() : 0;
      if (least > maxBytes / 2) {
        giveUp(least);
      } else {
        append(copy(spare));
      }
    } finally {
      publish();
    }
  }

  /** Refills a spare checkpoint, unless its own spare room makes it too large. */
  private Entry copy(@Nullable Entry spare) {
    int entities = world.entityCount();
    if (spare != null && spare.mostEntities / 2 <= entities) {
      world.checkpointInto(spare.checkpoint);
      long size = spare.checkpoint.bytes();
      if (size <= maxBytes / 2) {
        return new Entry(spare.checkpoint, size, Math.max(entities, spare.mostEntities));
      }
    }
    Checkpoint fresh = world.checkpoint();
    return new Entry(fresh, fresh.bytes(), entities);
  }

  private void append(Entry entry) {
    if (entry.bytes > maxBytes / 2) {
      giveUp(entry.bytes);
      return;
    }
    entries.add(entry);
    bytes += entry.bytes;
    problem = null;
    while (bytes > maxBytes) {
      remove(0);
    }
  }

  private void giveUp(long needed) {
    entries.clear();
    bytes = 0;
    turnsUntilRetry = TURNS_BETWEEN_RETRIES;
    problem =
        String.format(
            Locale.ROOT,
            "A checkpoint takes at least %,d bytes, so two do not fit in %,d. Give allowRewind more.",
            needed,
            maxBytes);
  }

  private boolean isBackingOff() {
    turnsUntilRetry = Math.max(0, turnsUntilRetry - 1);
    return turnsUntilRetry > 0;
  }

  private boolean isFull() {
    return entries.size() == MOST_CHECKPOINTS
        || (!entries.isEmpty() && bytes + last().bytes > maxBytes);
  }

  private long bytesOfRows() {
    long sum = 0;
    for (TableInfo table : world.tables()) {
      sum += table.bytes() / Math.max(1, table.capacity()) * table.rows();
    }
    return sum;
  }

  void requireAny() {
    if (entries.isEmpty()) {
      throw Refusal.notNow(Objects.requireNonNullElse(problem, "There is no checkpoint yet."));
    }
  }

  private Entry remove(int index) {
    Entry entry = entries.remove(index);
    bytes -= entry.bytes;
    return entry;
  }

  private Entry last() {
    return entries.get(entries.size() - 1);
  }

  private long tick() {
    return world.time().tickCount();
  }

  private void publish() {
    boolean any = !entries.isEmpty();
    summary =
        new Summary(
            entries.size(),
            position == PRESENT ? null : position,
            any ? Long.toString(entries.get(0).tick()) : null,
            any ? Long.toString(last().tick()) : null,
            bytes,
            maxBytes,
            problem);
  }
}
