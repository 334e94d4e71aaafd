package dev.colonnade.internal.world;

import dev.colonnade.internal.storage.WorldData;
import org.jspecify.annotations.Nullable;

/** Knows what the world is in the middle of, and on which thread, and refuses what cannot be. */
public final class Gate {
  /** What the world is in the middle of. */
  public enum Activity {
    /** Nothing that limits its users. */
    NONE("", true),
    FOR_EACH("a @ForEach system, whose rows it would move", true),
    PARALLEL("a parallel system", false),
    HOOK("a hook, which already runs in one", true),
    READING(
        "a condition, a seed's supplier or an onRestore hook, which may only read the world",
        false),
    /** A sync point's own work, in which no call comes from the world's thread. */
    MOVING("another one", false);

    private final String description;
    private final boolean allowsChanges;

    Activity(String description, boolean allowsChanges) {
      this.description = description;
      this.allowsChanges = allowsChanges;
    }
  }

  public Activity activity = Activity.NONE;

  /** How many schedules are running, one inside another. */
  public int runs;

  /**
   * The thread that has entered. Its outermost call stores null here as it leaves, directly,
   * because a stack that has overflowed may have no room for a call.
   */
  public volatile @Nullable Thread holder;

  private final WorldData data;

  Gate(WorldData data) {
    this.data = data;
  }

  /**
   * Lets in a call that is or has a sync point, and keeps other threads' out until it leaves.
   *
   * @param call what the user knows it as
   * @return whether it is the outermost, which must clear {@link #holder}
   */
  public boolean enter(String call) {
    data.requireSound();
    return enterEvenIfDamaged(call);
  }

  /** Is {@link #enter} for a call that mends the world. */
  public boolean enterEvenIfDamaged(String call) {
    boolean outermost = holder != Thread.currentThread();
    if (activity == Activity.PARALLEL || (!outermost && activity != Activity.NONE)) {
      throw new IllegalStateException(
          call
              + " is a sync point, and cannot run inside "
              + activity.description
              + ". Record the change in a command buffer, or make the call afterwards, such as in"
              + " a @Run system.");
    }
    if (outermost) {
      data.tables.countCall();
      hold(call);
    }
    return outermost;
  }

  /** Is {@link #enter} for a call that has no sync point, and so must leave no trace. */
  public boolean enterToRead(String call) {
    boolean outermost = holder != Thread.currentThread();
    if (outermost) {
      hold(call);
    }
    return outermost;
  }

  /** Throws what {@link #enter} would. */
  public void requireOpen(String call) {
    if (enter(call)) {
      holder = null;
    }
  }

  /** Refuses every change and write until {@link #endReading}. */
  public void beginReading() {
    activity = Activity.READING;
    data.clock.allowWrites(false);
  }

  public void endReading() {
    activity = Activity.NONE;
    data.clock.allowWrites(true);
  }

  /** Runs a hook that may only read. */
  public void readInHook(Runnable hook) {
    try {
      beginReading();
      hook.run();
    } finally {
      endReading();
      activity = Activity.HOOK;
    }
  }

  public void requireNoRun(String call) {
    if (runs > 0) {
      throw new IllegalStateException(
          call
              + " was called while a schedule runs, whose systems and intervals already have their"
              + " time. Call it after tick or run returns.");
    }
  }

  /** {@return whether a change on the world comes from a thread or code that may not make one} */
  boolean refusesChanges() {
    return !activity.allowsChanges;
  }

  void requireChangesAllowed() {
    if (refusesChanges()) {
      refuseChange();
    }
  }

  private synchronized void hold(String call) {
    Thread other = holder;
    if (other != null) {
      throw overlap(call, other);
    }
    holder = Thread.currentThread();
  }

  private void refuseChange() {
    data.clock.requireWritable();
    throw activity == Activity.PARALLEL
        ? new IllegalStateException(
            "The world cannot be changed while parallel systems run. Give the system a commands"
                + " parameter and record the change there.")
        : overlap("A change", holder);
  }

  private static IllegalStateException overlap(String call, @Nullable Thread other) {
    return new IllegalStateException(
        String.format(
            "%s was refused on the thread \"%s\", because %s was running a schedule or a sync point"
                + " of the same world. A world is for one thread at a time: from others, record in"
                + " world.commands().",
            call,
            Thread.currentThread().getName(),
            other == null ? "another thread" : "the thread \"" + other.getName() + '"'));
  }
}
