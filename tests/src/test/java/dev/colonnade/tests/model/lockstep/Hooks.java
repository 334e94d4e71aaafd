package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.colonnade.Subscription;
import dev.colonnade.tests.model.access.Event;
import dev.colonnade.tests.model.access.Topic;
import dev.colonnade.tests.model.reference.Counts;
import dev.colonnade.tests.model.reference.ModelBuffer;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Checks that the real hooks hear exactly what the model announced, and lets them react. */
public final class Hooks {
  /** Limits the chains of reactions, which could otherwise go on for ever. */
  private static final int REACTIONS_PER_SYNC_POINT = 6;

  private final Lockstep both;
  private final Map<Topic, List<Subscription>> subscriptions = new HashMap<>();
  private final Deque<Event> expected = new ArrayDeque<>();
  private final ModelBuffer recordedByHooks = new ModelBuffer(ModelBuffer.NO_BUDGET);
  private Consumer<Scope> reaction = scope -> {};
  private boolean throwing;

  private boolean delivering;
  private boolean applying;
  private int reactionsLeft;
  private int leftInRound;
  private Counts defaultBatch = Counts.none(ModelBuffer.NO_BUDGET);
  private DeliberateFailure thrown;
  private AssertionError mismatch;
  private Runnable waiting;

  Hooks(Lockstep both) {
    this.both = both;
  }

  /**
   * Makes these the topics that are heard, keeping the subscriptions of those heard already.
   *
   * @param throwing whether the hooks that react also throw, outside schedules
   */
  public void listen(Collection<Topic> topics, Consumer<Scope> reaction, boolean throwing) {
    this.reaction = reaction;
    this.throwing = throwing;
    for (Topic topic : Topic.all()) {
      if (topics.contains(topic)) {
        subscriptions.computeIfAbsent(topic, it -> it.subscribe(both.world, this::hear));
      } else if (subscriptions.containsKey(topic)) {
        subscriptions.remove(topic).forEach(Subscription::close);
        expected.removeIf(event -> event.topic().equals(topic));
      }
    }
  }

  public void stop() {
    listen(List.of(), scope -> {}, false);
  }

  void expect(Event event) {
    if (subscriptions.containsKey(event.topic())) {
      expected.add(event);
    }
  }

  /** Goes on with a change to the model as soon as no hook is due. */
  void onceHeard(Runnable next) {
    waiting = expected.isEmpty() ? null : next;
    if (waiting == null) {
      next.run();
    }
  }

  /** The default buffer. In an apply, what hooks record there is a batch of its own. */
  Buffer defaultBuffer() {
    Buffer buffer = both.buffers.get(Route.DEFAULT_BUFFER);
    return applying && leftInRound > 0 ? new Buffer(buffer.real(), recordedByHooks) : buffer;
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

  /** Says that a sync point is about to begin, for those that a schedule makes by itself. */
  void open(boolean applies) {
    delivering = true;
    applying = applies;
    reactionsLeft = REACTIONS_PER_SYNC_POINT;
    thrown = null;
  }

  /** Says that the sync point did not come, because a system threw. */
  void postpone() {
    delivering = false;
  }

  /** Whether no hook has run since the latest sync point began. */
  boolean wereSilent() {
    return reactionsLeft == REACTIONS_PER_SYNC_POINT;
  }

  void close() {
    delivering = false;
    defaultBatch = Counts.none(ModelBuffer.NO_BUDGET);
    if (mismatch != null) {
      throw mismatch;
    }
    assertEquals(List.of(), List.copyOf(expected), "hooks that did not run");
  }

  private void hear(Event event) {
    if (leftInRound == 0) {
      leftInRound = Math.max(1, expected.size());
      both.syncPoints.noteCrossing();
    }
    boolean reacts = reactionsLeft-- > 0;
    try {
      assertTrue(delivering, () -> "a hook ran outside a sync point: " + event);
      assertEquals(expected.poll(), event, "the next hook");
      if (reacts) {
        both.syncPoints.banDuring(() -> reaction.accept(Scope.at(event.entity())));
      }
    } catch (AssertionError | RuntimeException e) {
      // The world goes on after a hook throws, and only the first mismatch means anything.
      mismatch = mismatch != null ? mismatch : new AssertionError(e.getMessage(), e);
    }
    if (--leftInRound == 0) {
      endRound();
    }
    if (reacts && throwing && !both.ticks.isRunning()) {
      DeliberateFailure failure = new DeliberateFailure();
      thrown = thrown != null ? thrown : failure;
      throw failure;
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
