package dev.colonnade.internal.schedule;

import dev.colonnade.Commands;
import dev.colonnade.EntityQuery;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.internal.query.Scan;
import dev.colonnade.spi.Clock;
import dev.colonnade.spi.SystemContext;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call of a system's body: a range of rows, and the segment in which it records commands. */
final class Partition implements SystemContext {
  private final BoundSystem system;
  private final Consumer<SystemContext> body;
  private final @Nullable Scan scan;
  final @Nullable Segment segment;
  Time time;
  @Nullable Throwable failure;
  long nanos;
  volatile boolean done;

  Partition(BoundSystem system, @Nullable Segment segment) {
    this.system = system;
    this.segment = segment;
    body = system.spec.body();
    scan = system.rows == null ? null : new Scan(system.rows);
    time = system.host.data().singletons.time;
  }

  /** Calls the body, and keeps what it throws. */
  void run() {
    long start = System.nanoTime();
    try {
      body.accept(this);
    } catch (Throwable thrown) {
      failure = thrown;
    }
    if (segment != null) {
      segment.recorder.close();
    }
    nanos = System.nanoTime() - start;
  }

  @Override
  public Clock clock() {
    return system.host.data().clock;
  }

  @Override
  public Time time() {
    return time;
  }

  @Override
  public Scan walk() {
    return Objects.requireNonNull(scan);
  }

  @Override
  public World world() {
    return system.host.world();
  }

  @Override
  public Commands commands() {
    return Objects.requireNonNull(segment).commands;
  }

  @Override
  public EntityQuery query(int index) {
    return system.queries[index];
  }

  @Override
  public Object singleton(int index) {
    return system.singletons[index];
  }
}
