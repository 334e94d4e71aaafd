package dev.colonnade.inspector.browser;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.inspector.Inspector;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Assertions;

/** A user's program: a world that ticks on a thread of its own, and serves an inspector. */
final class Program implements AutoCloseable {
  private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
  private final FarmWorld world = CompletableFuture.supplyAsync(FarmWorld::create, thread).join();
  private Schedule schedule;
  private Inspector inspector;
  private ScheduledFuture<?> frames;

  /** Runs the chores, a fence, and then the given tasks. */
  URI start(UnaryOperator<Inspector.Builder> settings, SystemTask... tasks) {
    change(
        w -> {
          schedule =
              Schedule.builder(w)
                  .add(ChoresSystems.walk(), ChoresSystems.grow())
                  .fence()
                  .add(tasks)
                  .workers(2)
                  .build();
          inspector =
              settings
                  .apply(Inspector.builder(w).watch("chores", schedule).announce(uri -> {}))
                  .start();
        });
    proceed();
    return inspector.address();
  }

  /** Stops making frames, as at a breakpoint. */
  void hang() {
    frames.cancel(false);
  }

  void proceed() {
    frames = thread.scheduleWithFixedDelay(this::frame, 0, 16, TimeUnit.MILLISECONDS);
  }

  private void frame() {
    if (inspector.serve()) {
      schedule.tick(1);
    }
  }

  /** Asks between two frames, on the world's thread. */
  <T> T read(Function<FarmWorld, T> question) {
    return CompletableFuture.supplyAsync(() -> question.apply(world), thread).join();
  }

  void change(Consumer<FarmWorld> change) {
    CompletableFuture.runAsync(() -> change.accept(world), thread).join();
  }

  /** Makes an animal that stands still, so that ticks leave it as it is. */
  Entity spawn(String name, int health) {
    return read(
        w -> {
          Entity animal = w.spawn();
          w.addName(animal, name);
          w.addPosition(animal, 0, 0);
          w.addHealth(animal, health);
          return animal;
        });
  }

  /** Makes an animal that goes one step along x in each tick. */
  Entity spawnWalker(String name) {
    Entity walker = spawn(name, 10);
    change(w -> w.addSpeed(walker, 1));
    return walker;
  }

  long tick() {
    return read(w -> w.time().tickCount());
  }

  /** Throws what a frame threw. */
  @Override
  public void close() {
    if (thread.isShutdown()) {
      return;
    }
    if (inspector != null) {
      change(
          w -> {
            frames.cancel(false);
            inspector.close();
            schedule.close();
          });
    }
    thread.shutdown();
    if (frames != null && !frames.isCancelled()) {
      Assertions.assertDoesNotThrow(() -> frames.get());
    }
  }
}
