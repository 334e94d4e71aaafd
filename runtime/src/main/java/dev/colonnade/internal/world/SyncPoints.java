package dev.colonnade.internal.world;

import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.command.Buffer;
import dev.colonnade.internal.command.Replayer;
import dev.colonnade.internal.command.SharedBuffer;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.spi.QuerySpec;

/** Begins and ends sync points, and knows when the world may not have one or may not change. */
public final class SyncPoints {
  private static final int MOST_HOOK_ROUNDS = 1000;

  /** What the world is in the middle of. */
  public enum Activity {
    /** Nothing that limits its users. */
    NONE(""),
    FOR_EACH("a @ForEach system, whose rows it would move"),
    PARALLEL("a parallel system"),
    HOOK("a hook, which already runs in one");

    private final String description;

    Activity(String description) {
      this.description = description;
    }
  }

  public final WorldData data;
  public final StructuralChanges changes;
  public final SharedBuffer defaultBuffer;
  private final Replayer replayer;
  private final Failures failures = new Failures();
  private Activity activity = Activity.NONE;
  private boolean changesPending;

  public SyncPoints(WorldData data) {
    this.data = data;
    changes = new StructuralChanges(data);
    defaultBuffer = new SharedBuffer(data);
    replayer = new Replayer(changes, failures);
  }

  public void setActivity(Activity activity) {
    this.activity = activity;
  }

  /** {@return whether a structural change has been made on the world since the last sync point} */
  public boolean areChangesPending() {
    return changesPending;
  }

  /** Throws if a sync point, which the user knows as {@code call}, cannot happen now. */
  public void requireAllowed(String call) {
    if (activity != Activity.NONE) {
      throw new IllegalStateException(
          call
              + " is a sync point, and cannot run inside "
              + activity.description
              + ". Record the change in a command buffer, or make the call afterwards, such as in"
              + " a @Run system.");
    }
  }

  /** Syncs before a copy of the world, and throws if a buffer holds a reserved handle. */
  public void syncForCopy(String call) {
    requireNoReservedHandles(call);
    sync(call);
    // A hook may have recorded a spawn just now.
    requireNoReservedHandles(call);
  }

  private void requireNoReservedHandles(String call) {
    requireAllowed(call);
    data.allocator.requireNoLeases(call, changes.spawner.lease.isOpen() ? 1 : 0);
  }

  public void sync(String call) {
    begin(call);
    finish();
  }

  /**
   * Begins a sync point, which {@link #finish} or {@link #finishApply} must end, and returns its
   * replayer.
   */
  public Replayer begin(String call) {
    requireAllowed(call);
    data.clock.synced();
    changes.mover.settle();
    // Stays set if user code, such as a shared value's hashCode, throws before the end.
    changesPending = true;
    return replayer;
  }

  public void finish() {
    settle(false, false);
    failures.rethrow();
  }

  /**
   * Replays a buffer and ends an apply, which also settles what hooks record in the default one.
   */
  public void finishApply(Buffer buffer) {
    buffer.replay(replayer);
    settle(true, buffer == defaultBuffer);
    failures.rethrow();
  }

  public void clear() {
    begin("clear");
    destroyEverything();
    finish();
  }

  /**
   * Begins the sync point of a load. If hooks have anything to hear, it first clears the world and
   * runs them, again if they spawn, so that none can touch what the load brings. What they throw
   * waits for {@link #finish}.
   */
  public void beginLoad() {
    begin("load");
    boolean heard = changes.hooks.hasUndelivered() || changes.reporter.hearsClear();
    for (int round = 1; heard; round++) {
      destroyEverything();
      settle(false, false);
      begin("load");
      heard = data.index.count() > 0;
      if (heard && round == MOST_HOOK_ROUNDS) {
        failures.add(
            new IllegalStateException(
                "Hooks were still spawning after the load had cleared the world "
                    + MOST_HOOK_ROUNDS
                    + " times, and the loss of their last spawns was not reported. Close a hook"
                    + " that replaces what is removed before you load."));
        break;
      }
    }
    changes.finish();
  }

  void beforeChange() {
    requireNotParallel();
    changesPending = true;
  }

  boolean isParallel() {
    return activity == Activity.PARALLEL;
  }

  void requireNotParallel() {
    if (isParallel()) {
      throw new IllegalStateException(
          "The world cannot be changed while parallel systems run. Give the system a commands"
              + " parameter and record the change there.");
    }
  }

  /** Destroys every entity and voids every buffer, within a sync point. */
  private void destroyEverything() {
    changes.queries.destroy(new Matcher(data, new QuerySpec("clear")));
    changes.finish();
    data.allocator.revokeLeases();
  }

  private void settle(boolean applying, boolean replayedDefaultBuffer) {
    changes.finish();
    changesPending = false;
    if (changes.hooks.hasUndelivered()) {
      runHooks(applying, replayedDefaultBuffer);
    }
  }

  private void runHooks(boolean applying, boolean replayedDefaultBuffer) {
    try {
      for (int round = 0; changes.hooks.hasUndelivered(); round++) {
        if (round == MOST_HOOK_ROUNDS) {
          failures.add(
              new IllegalStateException(
                  "Hooks were still causing changes for other hooks after "
                      + MOST_HOOK_ROUNDS
                      + " rounds, and the last of those changes were not reported. Break the"
                      + " cycle, such as a hook that adds the component that it listens to."));
          break;
        }
        if (applying) {
          defaultBuffer.divertHooks(replayedDefaultBuffer || round > 0);
        }
        runRound(applying);
      }
    } catch (Throwable failure) {
      failures.add(failure);
    }
    changes.hooks.clear();
  }

  private void runRound(boolean applying) {
    activity = Activity.HOOK;
    changes.hooks.deliver(failures);
    activity = Activity.NONE;
    begin("A hook");
    if (applying) {
      defaultBuffer.replayHooks(replayer);
    }
    changes.finish();
    changesPending = false;
  }
}
