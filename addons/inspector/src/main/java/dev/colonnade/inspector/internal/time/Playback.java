package dev.colonnade.inspector.internal.time;

import dev.colonnade.World;
import dev.colonnade.inspector.internal.http.Refusal;
import dev.colonnade.inspector.internal.http.Request;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Decides whether the program ticks. */
public final class Playback {
  private static final long STEP_PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);

  /** A tick that the page waits for. */
  private record Step(long fromTick, long deadline, CompletableFuture<Boolean> done) {}

  private final World world;
  private final History history;
  private volatile boolean paused;
  private @Nullable Step step;

  public Playback(World world, History history) {
    this.world = world;
    this.history = history;
  }

  /** Is for any thread. */
  public boolean isPaused() {
    return paused;
  }

  public boolean letsTick() {
    return !paused || step != null;
  }

  public void beginFrame(long now, boolean watched) {
    history.follow(paused);
    // A world that has never ticked may only ever run, so its step is one frame.
    if (step != null && (world.time().tickCount() != step.fromTick || step.fromTick == 0)) {
      endStep();
    } else if (step != null && now - step.deadline > 0) {
      step.done.completeExceptionally(
          Refusal.notNow(
              "The program made no tick in two seconds. Tick a schedule when serve() is true."));
      step = null;
    }
    if (paused && !watched) {
      endAbandonedPause();
    }
  }

  public void pause() {
    paused = true;
    history.follow(true);
  }

  public void resume() {
    endStep();
    if (paused) {
      paused = false;
      history.branch();
    }
  }

  /** {@return what completes once the program has ticked} */
  public Future<Boolean> step() {
    if (step == null) {
      paused = true;
      history.branch();
      long deadline = System.nanoTime() + STEP_PATIENCE_NANOS;
      step = new Step(world.time().tickCount(), deadline, new CompletableFuture<>());
    }
    return step.done;
  }

  public void seek(Request request) {
    long tick =
        request.find("position") == null
            ? request.number("tick", Long.MAX_VALUE)
            : history.tickAt(request.number("position", 0));
    history.requireAny();
    endStep();
    paused = true;
    history.seek(tick);
  }

  private void endAbandonedPause() {
    try {
      // Nobody chose to give up the later ticks, so they are not lost.
      history.returnToPresent();
    } catch (RuntimeException failure) {
      Refusal.log("A hook threw while the inspector went back to the latest tick.", failure);
    }
    resume();
  }

  private void endStep() {
    if (step != null) {
      step.done.complete(true);
      step = null;
    }
  }
}
