package dev.colonnade.internal.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Each thread claims the lowest partition that is left, so a partition that waits for earlier ones
 * only waits for running threads.
 */
final class WorkerThreads implements Workers {
  private static final int SPINS = 20_000;

  private final int count;
  private final @Nullable ThreadFactory factory;
  private final List<Thread> threads = new ArrayList<>();
  private final Semaphore calls = new Semaphore(0);
  private final ReentrantLock lock = new ReentrantLock();

  private final Condition progressed = lock.newCondition();
  private final AtomicInteger waiting = new AtomicInteger();
  // The number of tasks in the high half and the next one in the low half. Claiming both at once
  // keeps a thread that wakes late from taking a task of a stage that is still being planned.
  private final AtomicLong claims = new AtomicLong();
  private List<Partition> tasks = Collections.emptyList();
  private volatile boolean closed;

  WorkerThreads(int count, @Nullable ThreadFactory factory) {
    this.count = count;
    this.factory = factory;
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public void start() {
    try {
      for (int i = 1; i < count; i++) {
        Thread thread = factory == null ? daemon(i) : factory.newThread(this::serve);
        if (thread == null) {
          throw new IllegalStateException(
              "The thread factory returned null. Supply a thread, or ask for fewer workers.");
        }
        thread.start();
        threads.add(thread);
      }
    } catch (Throwable failure) {
      close();
      throw failure;
    }
  }

  @Override
  public void awaitFirst(int taskCount) {
    // Outside a shared stage there are no tasks here, and the earlier ones ran on this thread.
    for (int i = 0; i < Math.min(taskCount, tasks.size()); i++) {
      await(tasks.get(i));
    }
  }

  @Override
  public void close() {
    closed = true;
    calls.release(threads.size());
    boolean interrupted = false;
    while (!threads.isEmpty()) {
      try {
        threads.get(threads.size() - 1).join();
        threads.remove(threads.size() - 1);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void share(List<Partition> stage, int first) {
    for (int i = 0; i < stage.size(); i++) {
      stage.get(i).done = i < first;
    }
    tasks = stage;
    claims.set((long) stage.size() << 32 | first);
    if (stage.size() - first > 1) {
      calls.drainPermits();
      calls.release(threads.size());
    }
    drain();
    awaitFirst(stage.size());
    tasks = Collections.emptyList();
  }

  private void drain() {
    for (long claim = claims.get(); (int) claim < claim >>> 32; claim = claims.get()) {
      if (claims.compareAndSet(claim, claim + 1)) {
        Partition task = tasks.get((int) claim);
        long start = System.nanoTime();
        try {
          task.run();
        } finally {
          task.nanos = System.nanoTime() - start;
          task.done = true;
          announceProgress();
        }
      }
    }
  }

  private void announceProgress() {
    if (waiting.get() > 0) {
      lock.lock();
      try {
        progressed.signalAll();
      } finally {
        lock.unlock();
      }
    }
  }

  private void await(Partition task) {
    // The wait is usually for the rest of one short partition, which is less than a park costs.
    for (int spin = 0; spin < SPINS; spin++) {
      if (task.done) {
        return;
      }
    }
    waiting.incrementAndGet();
    lock.lock();
    try {
      while (!task.done) {
        progressed.awaitUninterruptibly();
      }
    } finally {
      lock.unlock();
      waiting.decrementAndGet();
    }
  }

  private void serve() {
    for (calls.acquireUninterruptibly(); !closed; calls.acquireUninterruptibly()) {
      // Only close ends a worker, and one run's interrupt must not reach the next one's systems.
      Thread.interrupted();
      drain();
    }
  }

  private Thread daemon(int number) {
    Thread thread = new Thread(this::serve, "colonnade-worker-" + number);
    thread.setDaemon(true);
    return thread;
  }
}
