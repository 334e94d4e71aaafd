package dev.colonnade.inspector.internal.frame;

import dev.colonnade.World;
import dev.colonnade.inspector.internal.http.Refusal;
import java.time.Duration;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Takes work from the server's threads to the world's, which never waits or locks for them. */
public final class Mailbox {
  private static final long LEAST_NANOS_PER_FRAME = TimeUnit.MILLISECONDS.toNanos(2);

  /** What a read gives, with the milliseconds to wait before it is made again. */
  public record Answer(String tick, long refreshIn, Object data) {}

  private final World world;
  private final Pacer pacer;
  private final Duration patience;

  /** Holds no more than one job for each of the server's threads. */
  private final Queue<Runnable> jobs = new ConcurrentLinkedQueue<>();

  public Mailbox(World world, Pacer pacer, Duration patience) {
    this.world = world;
    this.pacer = pacer;
    this.patience = patience;
  }

  /** {@return what some work gives on the world's thread} If that is not in time, it never runs. */
  public <T> T ask(Callable<T> work) throws InterruptedException {
    FutureTask<T> job = new FutureTask<>(work);
    jobs.add(job);
    try {
      return job.get(patience.toNanos(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException | ExecutionException lateOrFailed) {
      if (jobs.remove(job)) {
        throw new Refusal(
            503, "The program is not calling inspector.serve(). Call it once in every frame.");
      }
      return await(job);
    } catch (InterruptedException dropped) {
      jobs.remove(job);
      throw dropped;
    }
  }

  /** Is {@link #ask} for a read that the page repeats, with the same key each time. */
  public Answer read(String key, Supplier<Object> view) throws InterruptedException {
    return ask(
        () -> {
          long began = System.nanoTime();
          Object data = view.get();
          String tick = Long.toString(world.time().tickCount());
          return new Answer(tick, TimeUnit.NANOSECONDS.toMillis(pacer.waitAfter(key, began)), data);
        });
  }

  /** {@return the result of work on the world's thread} Its failure never leaves serve(). */
  public static <T> T await(Future<T> result) throws InterruptedException {
    try {
      return result.get();
    } catch (ExecutionException failure) {
      Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
      throw cause instanceof Refusal refusal
          ? refusal
          : Refusal.logged("A request of the inspector's page failed in the world.", cause);
    }
  }

  /** Runs jobs for about a tenth of a frame. The rest wait for the next. */
  public void runWaiting(long frameNanos) {
    if (jobs.isEmpty()) {
      return;
    }
    long deadline = System.nanoTime() + Math.max(LEAST_NANOS_PER_FRAME, frameNanos / 10);
    for (Runnable job = jobs.poll(); job != null; job = jobs.poll()) {
      job.run();
      if (System.nanoTime() - deadline > 0) {
        return;
      }
    }
  }
}
