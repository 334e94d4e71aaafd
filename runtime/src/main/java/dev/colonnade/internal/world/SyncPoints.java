package dev.colonnade.internal.world;

import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.command.Replayer;
import dev.colonnade.internal.command.SharedBuffer;
import dev.colonnade.internal.util.Failures;

/** Begins and ends sync points, and knows when the world may not have one or may not change. */
public final class SyncPoints {
  static final int MOST_HOOK_ROUNDS = 1000;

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

  private final StructuralChanges engine;
  private final SharedBuffer defaultBuffer;
  private final Replayer replayer;
  private final Failures failures = new Failures();
  private Activity activity = Activity.NONE;
  private boolean changesPending;

  SyncPoints(StructuralChanges engine, SharedBuffer defaultBuffer) {
    this.engine = engine;
    this.defaultBuffer = defaultBuffer;
    replayer = new Replayer(engine, failures);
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

  /** Throws if a buffer holds a reserved handle, before a sync point that copies the world. */
  public void requireNoReservedHandles(String call) {
    requireAllowed(call);
    engine.allocator.requireNoLeases(call, engine.spawner.lease().isOpen() ? 1 : 0);
  }

  public void sync(String call) {
    begin(call);
    finish();
  }

  /** Begins a sync point, which one of the finish methods must end, and returns its replayer. */
  public Replayer begin(String call) {
    requireAllowed(call);
    engine.storage.clock().synced();
    engine.settler.settle();
    // Stays set if user code, such as a shared value's hashCode, throws before the end.
    changesPending = true;
    return replayer;
  }

  public void finish() {
    settle(false, false);
    failures.rethrow();
  }

  /** Ends an apply, which also settles what hooks record in the default buffer. */
  public void finishApply(boolean replayedDefaultBuffer) {
    settle(true, replayedDefaultBuffer);
    failures.rethrow();
  }

  /** Ends a sync point within a longer call, whose last {@link #finish} throws what hooks threw. */
  void finishWithoutThrowing() {
    settle(false, false);
  }

  void failAtFinish(RuntimeException failure) {
    failures.add(failure);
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

  private void settle(boolean applying, boolean replayedDefaultBuffer) {
    engine.finishChanges();
    changesPending = false;
    if (engine.hooks.hasUndelivered()) {
      runHooks(applying, replayedDefaultBuffer);
    }
  }

  private void runHooks(boolean applying, boolean replayedDefaultBuffer) {
    try {
      for (int round = 0; engine.hooks.hasUndelivered(); round++) {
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
    engine.hooks.clear();
  }

  private void runRound(boolean applying) {
    activity = Activity.HOOK;
    engine.hooks.deliver(failures);
    activity = Activity.NONE;
    begin("A hook");
    if (applying) {
      defaultBuffer.replayHooks(replayer);
    }
    engine.finishChanges();
    changesPending = false;
  }
}
