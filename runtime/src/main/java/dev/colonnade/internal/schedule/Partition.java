package dev.colonnade.internal.schedule;

import dev.colonnade.CommandStats;
import dev.colonnade.Commands;
import dev.colonnade.EntityQuery;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.internal.command.Counts;
import dev.colonnade.internal.command.Recorder;
import dev.colonnade.internal.command.RecorderOwner;
import dev.colonnade.internal.query.BatchScan;
import dev.colonnade.internal.query.Scan;
import dev.colonnade.internal.schedule.time.Pace;
import dev.colonnade.internal.schedule.time.Progress;
import dev.colonnade.internal.schedule.time.Stopwatch;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.spi.Clock;
import dev.colonnade.spi.RandomCursor;
import dev.colonnade.spi.SystemContext;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call of a system's body: a range of rows, and the commands that it records. */
final class Partition implements SystemContext, RecorderOwner {
  private final Host host;
  private final Clock clock;
  private final Progress progress;
  private final @Nullable Pace pace;
  private final Consumer<SystemContext> body;
  private final @Nullable Scan scan;
  private final @Nullable BatchScan batchScan;
  private final @Nullable Recorder segment;
  private final @Nullable Commands commands;
  private @Nullable Object batch;
  private int task;
  private boolean hasTurn;
  private @Nullable Throwable failure;

  final BoundSystem system;
  final int entry;
  long nanos;
  volatile boolean done;

  Partition(BoundSystem system) {
    this.system = system;
    host = system.host;
    clock = host.syncPoints().data.clock;
    progress = host.progress();
    pace = system.listing.pace();
    entry = system.listing.entry();
    body = system.spec.body();
    scan = system.rows == null ? null : new Scan(system.rows);
    batchScan =
        system.batches == null ? null : new BatchScan(Objects.requireNonNull(system.rows), walk());
    segment =
        system.takesCommands
            ? new Recorder(host.syncPoints().data, host.segments().budget, this)
            : null;
    commands = segment == null ? null : host.newCommands().apply(segment);
    if (segment != null) {
      host.syncPoints().data.spare.trackWhileUsed(segment);
    }
  }

  /** Gets ready to be a stage's task number {@code task}, with some handles set aside. */
  void open(int task, int handles) {
    this.task = task;
    hasTurn = false;
    if (segment != null) {
      host.segments().add(segment);
      segment.lease.ensure(handles);
    }
  }

  /** Calls the body, and keeps what it throws. */
  void run() {
    try {
      if (batchScan != null) {
        batchScan.begin();
      }
      body.accept(this);
    } catch (Throwable thrown) {
      failure = thrown;
    }
    if (batchScan != null) {
      batchScan.finish();
    }
    if (segment != null) {
      segment.close();
    }
  }

  /** Hands over what came of the call. */
  void report(Stopwatch stopwatch, Failures failures) {
    if (scan != null) {
      stopwatch.addRows(entry, scan.rowsVisited());
    }
    if (failure != null) {
      failures.add(failure);
      failure = null;
    }
  }

  @Override
  public Clock clock() {
    return clock;
  }

  @Override
  public Time time() {
    return pace == null ? progress.time : pace.time();
  }

  @Override
  public long randomKey() {
    long seeded = RandomCursor.combine(system.listing.randomKey(), progress.seed);
    return RandomCursor.combine(seeded, progress.time.tickCount());
  }

  @Override
  public Scan walk() {
    return Objects.requireNonNull(scan);
  }

  @Override
  public @Nullable Object nextBatch() {
    BatchScan batches = Objects.requireNonNull(batchScan);
    if (batch == null) {
      batch = Objects.requireNonNull(system.batches).batchOn(batches);
    }
    if (!batches.hasNext()) {
      return null;
    }
    batches.next();
    return batch;
  }

  @Override
  public World world() {
    return host.world();
  }

  @Override
  public Commands commands() {
    return Objects.requireNonNull(commands);
  }

  @Override
  public EntityQuery query(int index) {
    return system.queries[index];
  }

  @Override
  public Object singleton(int index) {
    return system.singletons[index];
  }

  @Override
  public Object index(int position) {
    return system.indexes[position];
  }

  /**
   * Waits until all earlier partitions have finished. From then on this one is alone in using the
   * allocator and the budget, and finds them as a single thread would have left them.
   */
  @Override
  public void beforeSpawn() {
    if (!hasTurn) {
      Workers workers = host.workers();
      if (workers != null) {
        workers.awaitFirst(task);
      }
      host.segments().chargeBefore(Objects.requireNonNull(segment));
      hasTurn = true;
    }
  }

  // The schedule logs for all its segments, once it knows which commands were dropped.
  @Override
  public void firstLoss(Counts counts) {}

  @Override
  public void forgetting(Counts counts) {
    host.segments().phase.add(counts);
  }

  @Override
  public void discard() {
    throw new IllegalStateException(
        "A system's commands are applied by its schedule, and cannot be discarded. Use a buffer"
            + " from world.createCommands() for commands that may be withdrawn.");
  }

  @Override
  public CommandStats stats() {
    return Objects.requireNonNull(segment).counts();
  }
}
