package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Ear;
import dev.colonnade.tests.model.access.Visit;
import dev.colonnade.tests.model.reference.Announcer;
import dev.colonnade.tests.model.reference.Counts;
import dev.colonnade.tests.model.reference.ModelBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Checks that the real hooks hear exactly what the model announced, and lets them react. */
public final class Hooks {
  /** Limits the chains of reactions, which could otherwise go on for ever. */
  private static final int REACTIONS_PER_SYNC_POINT = 6;

  private final Lockstep both;
  private final Announcer announcer;
  private final Deque<Announcer.Due> round = new ArrayDeque<>();
  private final ModelBuffer recordedByHooks = new ModelBuffer(ModelBuffer.NO_BUDGET);
  private Consumer<Scope> reaction = scope -> {};
  private boolean throwing;

  private boolean delivering;
  private boolean applying;
  private boolean inHook;
  private int reactionsLeft;
  private Counts defaultBatch = Counts.none(ModelBuffer.NO_BUDGET);
  private DeliberateFailure thrown;
  private AssertionError mismatch;
  private Runnable waiting;
  private List<Announcer.Due> overheard;
  private Visit lastRow;

  Hooks(Lockstep both) {
    this.both = both;
    announcer = both.model.announcer();
  }

  /**
   * Says what the first few hooks of each sync point do.
   *
   * @param throwing whether they also throw, outside schedules
   */
  public void react(Consumer<Scope> reaction, boolean throwing) {
    this.reaction = reaction;
    this.throwing = throwing;
  }

  /** Drops the calls that a closed ear was due in this round. */
  void excuse(Ear ear) {
    round.removeIf(due -> due.ear().equals(ear));
  }

  /** Goes on with a change to the model as soon as no hook is due. */
  void onceHeard(Runnable next) {
    both.model.reportWrites();
    waiting = announcer.isEmpty() ? null : next;
    if (waiting == null) {
      next.run();
    }
  }

  /** The default buffer. In an apply, what hooks record there is a batch of its own. */
  Buffer defaultBuffer() {
    Buffer buffer = both.buffers.get(Route.DEFAULT_BUFFER);
    return applying && inHook ? new Buffer(buffer.real(), recordedByHooks) : buffer;
  }

  /** Replays the model's default buffer, whose figures will include what hooks add to the apply. */
  void replayDefaultBuffer() {
    defaultBatch = defaultBuffer().model().replay(both.model);
  }

  /** Runs a real sync point, which must call every hook that is due. */
  void deliver(Runnable syncPoint, boolean applies) {
    open(applies);
    DeliberateFailure caught = null;
    try {
      syncPoint.run();
    } catch (DeliberateFailure e) {
      caught = e;
    }
    close();
    assertSame(thrown, caught, "the first exception of a hook is rethrown");
  }

  /** Runs a call that need not be a sync point, unless the world's structure has changed. */
  void mayDeliver(Runnable call) {
    deliver(
        () -> {
          call.run();
          if (wereSilent() && !announcer.holds(Ear.Sound.STRUCTURE)) {
            postpone();
          }
        },
        false);
  }

  /** Runs work that the model can only follow afterwards. Its hooks do nothing but listen. */
  void overhear(Runnable work) {
    overheard = new ArrayList<>();
    work.run();
    both.model.reportWrites();
    assertIterableEquals(announcer.take(), overheard, "the hooks");
    overheard = null;
  }

  /** Says that a sync point is about to begin, for those that a schedule makes by itself. */
  void open(boolean applies) {
    delivering = true;
    applying = applies;
    reactionsLeft = REACTIONS_PER_SYNC_POINT;
    thrown = null;
  }

  /** Says that the sync point did not come. */
  void postpone() {
    delivering = false;
  }

  /** Whether no hook has run since the latest sync point began. */
  boolean wereSilent() {
    return reactionsLeft == REACTIONS_PER_SYNC_POINT;
  }

  void close() {
    defaultBatch = Counts.none(ModelBuffer.NO_BUDGET);
    if (delivering) {
      requireAllHeard();
      both.mirror.check();
    }
    delivering = false;
    if (lastRow != null) {
      assertThrows(IllegalStateException.class, lastRow.again()::get, "a row after its call");
      lastRow = null;
    }
  }

  void requireAllHeard() {
    if (mismatch != null) {
      throw mismatch;
    }
    both.model.reportWrites();
    assertNull(round.peek(), "a hook that did not run");
    assertEquals(List.of(), announcer.take(), "hooks that did not run");
  }

  /** Whether a hook has thrown since the latest sync point began. */
  boolean threw() {
    return thrown != null;
  }

  /** Takes a real call, with the cursor of an entry or exit. */
  void hear(Announcer.Due heard, Visit row) {
    if (overheard != null) {
      overheard.add(heard);
      return;
    }
    if (round.isEmpty()) {
      both.model.reportWrites();
      round.addAll(announcer.take());
      both.syncPoints.noteCrossing();
    }
    boolean reacts = reactionsLeft-- > 0;
    inHook = true;
    try {
      assertTrue(delivering, () -> "a hook ran outside a sync point: " + heard);
      assertEquals(round.poll(), heard, "the next hook");
      if (reacts) {
        both.syncPoints.banDuring(() -> reaction.accept(Scope.at(heard.call().entity())));
        checkRow(row);
      }
    } catch (AssertionError | RuntimeException e) {
      // The world goes on after a hook throws, and only the first mismatch means anything.
      mismatch = mismatch != null ? mismatch : new AssertionError(e.getMessage(), e);
    }
    inHook = false;
    if (round.isEmpty()) {
      endRound();
    }
    if (reacts && throwing && !both.ticks.isRunning()) {
      DeliberateFailure failure = new DeliberateFailure();
      thrown = thrown != null ? thrown : failure;
      throw failure;
    }
  }

  private void checkRow(Visit row) {
    if (row != null) {
      lastRow = row;
      assertEquals(row.row(), row.again().get().row(), "a hook's row after its own changes");
      if (row.cell() != null) {
        Record value = row.cell().kind().value(0, Entity.NONE);
        assertThrows(UnsupportedOperationException.class, () -> row.cell().writer().accept(value));
      }
    }
  }

  private void endRound() {
    both.syncPoints.noteCrossing();
    defaultBatch = defaultBatch.plus(recordedByHooks.replay(both.model));
    defaultBuffer().model().report(defaultBatch);
    if (waiting != null) {
      onceHeard(waiting);
    }
  }
}
