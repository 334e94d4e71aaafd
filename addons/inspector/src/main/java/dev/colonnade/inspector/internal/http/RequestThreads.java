package dev.colonnade.inspector.internal.http;

import com.sun.net.httpserver.HttpServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Runs requests on a few daemon threads, and drops any that stalls. The JDK's server has time-outs
 * only for the whole process, but an interrupt closes the connection that a thread is stuck on.
 */
final class RequestThreads implements Executor {
  private static final int THREADS = 16;
  private static final int MOST_WAITING = 256;
  private static final long CLOSING_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final long patienceNanos;
  private final List<Thread> threads = new CopyOnWriteArrayList<>();
  private final Map<Thread, Long> deadlines = new ConcurrentHashMap<>();
  private final ExecutorService pool =
      new ThreadPoolExecutor(
          THREADS,
          THREADS,
          0,
          TimeUnit.SECONDS,
          new ArrayBlockingQueue<>(MOST_WAITING),
          this::newThread);

  RequestThreads(Duration patience) {
    patienceNanos = patience.toNanos();
  }

  /** Starts a server from a daemon thread, so that the server's own is one too. */
  void start(HttpServer server) {
    server.setExecutor(this);
    CompletableFuture.runAsync(server::start, task -> newThread(task).start()).join();
    newThread(this::watch).start();
  }

  @Override
  public void execute(Runnable request) {
    pool.execute(
        () -> {
          noteProgress();
          try {
            request.run();
          } finally {
            deadlines.remove(Thread.currentThread());
          }
        });
  }

  /** Gives this thread's request its full time again. */
  void noteProgress() {
    deadlines.put(Thread.currentThread(), System.nanoTime() + patienceNanos);
  }

  /** Ends the threads and waits for them, but not for ever: one may be in a user's codec. */
  void close() {
    pool.shutdownNow();
    threads.forEach(Thread::interrupt);
    long deadline = System.nanoTime() + CLOSING_NANOS;
    try {
      for (Thread thread : threads) {
        TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
      }
    } catch (InterruptedException interrupt) {
      Thread.currentThread().interrupt();
    }
  }

  private Thread newThread(Runnable task) {
    Thread thread = new Thread(task, "colonnade-inspector-" + threads.size());
    thread.setDaemon(true);
    threads.add(thread);
    return thread;
  }

  private void watch() {
    try {
      while (true) {
        TimeUnit.NANOSECONDS.sleep(patienceNanos / 10);
        // Within the map's lock, so that the interrupt cannot reach the thread's next request.
        threads.forEach(thread -> deadlines.computeIfPresent(thread, this::interruptIfLate));
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private Long interruptIfLate(Thread thread, Long deadline) {
    if (System.nanoTime() - deadline > 0) {
      thread.interrupt();
    }
    return deadline;
  }
}
