package dev.colonnade.internal.world;

import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.command.Buffer;
import dev.colonnade.internal.command.Replayer;
import dev.colonnade.internal.command.SharedBuffer;
import dev.colonnade.internal.query.Matchers;
import dev.colonnade.internal.shadow.Shadows;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.internal.util.NoRoom;
import dev.colonnade.internal.world.Gate.Activity;
import dev.colonnade.spi.QuerySpec;
import org.jspecify.annotations.Nullable;

/**
 * Carries out sync points: rows move, some work is done, rows move again, and hooks run. The world
 * is damaged if anything but a hook throws in one, {@link NoRoom} aside.
 */
public final class SyncPoints {
  /** What errors call a schedule's run. */
  public static final String RUN = "Running a schedule";

  private static final int MOST_HOOK_ROUNDS = 1000;

  public final WorldData data;
  public final Gate gate;
  public final Matchers matchers;
  public final StructuralChanges changes;
  public final SharedBuffer defaultBuffer;
  public final Replayer replayer;
  private final Shadows shadows;
  private final Failures failures = new Failures();
  private boolean changesPending;

  public SyncPoints(WorldData data) {
    this.data = data;
    gate = new Gate(data);
    changes = new StructuralChanges(data);
    shadows = changes.audience.shadows;
    matchers = new Matchers(data, shadows);
    defaultBuffer = new SharedBuffer(data);
    replayer = new Replayer(changes, failures);
  }

  /** {@return whether a structural change has been made on the world since the last sync point} */
  public boolean areChangesPending() {
    return changesPending;
  }

  /** Is a sync point that the user knows as {@code call}. */
  public void sync(String call) {
    cross(call, null, null, null);
  }

  /** Is a sync point with some work in it, which hooks hear of. */
  public void sync(String call, Runnable work) {
    cross(call, work, null, null);
  }

  /** Lets hooks hear of what is pending, and only if none throws has a sync point for some work. */
  public void syncThen(String call, Runnable work) {
    cross(call, null, null, null);
    cross(call, work, null, null);
  }

  /** Replays a buffer, and then what hooks record in the default one. */
  public void apply(Buffer buffer) {
    cross("apply", null, buffer, null);
  }

  /**
   * {@return whether an apply in a run has nothing to do, a schedule's own commands aside} If so,
   * it has been made, as cheaply as that can be.
   */
  public boolean applyIfIdle() {
    data.requireSound();
    if (changesPending
        || changes.audience.isWaiting()
        || !defaultBuffer.replayIfEmpty()
        || !data.tables.passSyncPoint()) {
      return false;
    }
    endWalks();
    return true;
  }

  /** Applies the default buffer after a schedule's own commands, and says when hooks begin. */
  public void applyInRun(Runnable replayCommands, Runnable beforeHooks) {
    cross(RUN, replayCommands, defaultBuffer, beforeHooks);
  }

  public void clear() {
    mend("clear");
    sync("clear", this::destroyEverything);
  }

  /** Empties the world if it is damaged, with no word to hooks, whose values cannot be trusted. */
  public void mend(String call) {
    if (data.damage != null) {
      boolean outermost = gate.enterEvenIfDamaged(call);
      try {
        data.wipe();
        changes.wipe();
        defaultBuffer.stopDiverting();
        failures.clear();
        data.damage = null;
      } finally {
        if (outermost) {
          gate.holder = null;
        }
      }
    }
  }

  /**
   * Is the first work of a load. If hooks have anything to hear, it clears the world and runs them,
   * again if they spawn, so that none can touch what the load brings.
   */
  public void clearForLoad() {
    boolean heard = changes.audience.isWaiting() || changes.audience.hearsClear();
    for (int round = 1; heard; round++) {
      destroyEverything();
      settle(null, null);
      begin();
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
    data.requireSound();
    gate.requireChangesAllowed();
    changesPending = true;
  }

  private void cross(
      String call,
      @Nullable Runnable work,
      @Nullable Buffer applied,
      @Nullable Runnable beforeHooks) {
    boolean outermost = gate.enter(call);
    try {
      begin();
      if (work != null) {
        attempt(work);
      }
      if (applied != null) {
        applied.replay(replayer);
      }
      settle(applied, beforeHooks);
    } catch (Throwable failure) {
      if (data.damage == null) {
        data.damage = failure;
      }
      throw failure;
    } finally {
      gate.activity = Activity.NONE;
      if (outermost) {
        gate.holder = null;
      }
    }
    failures.rethrow();
  }

  private void begin() {
    gate.activity = Activity.MOVING;
    endWalks();
    shadows.beginRound();
    changes.mover.settle();
  }

  private void endWalks() {
    data.clock.synced();
    data.entities.watchers.stopAll();
  }

  private void attempt(Runnable work) {
    try {
      work.run();
    } catch (NoRoom refusal) {
      failures.add(refusal);
    }
  }

  /** Destroys every entity and voids every buffer. */
  private void destroyEverything() {
    changes.queries.destroy(matchers.of(new QuerySpec("clear")));
    changes.finish();
    data.allocator.revokeLeases();
  }

  private void settle(@Nullable Buffer applied, @Nullable Runnable beforeHooks) {
    endRound();
    if (changes.hooks.hasUndelivered()) {
      if (beforeHooks != null) {
        beforeHooks.run();
      }
      runHooks(applied != null, applied == defaultBuffer);
    }
  }

  private void endRound() {
    changes.finish();
    shadows.endRound(changes.reporter);
    changesPending = false;
  }

  private void runHooks(boolean applying, boolean replayedDefaultBuffer) {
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
    changes.hooks.clear();
  }

  private void runRound(boolean applying) {
    gate.activity = Activity.HOOK;
    changes.hooks.deliver(failures);
    data.requireSound();
    begin();
    if (applying) {
      defaultBuffer.replayHooks(replayer);
    }
    endRound();
  }
}
