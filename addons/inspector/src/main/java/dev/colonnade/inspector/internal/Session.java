package dev.colonnade.inspector.internal;

import dev.colonnade.World;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.inspector.internal.data.Selector;
import dev.colonnade.inspector.internal.data.Types;
import dev.colonnade.inspector.internal.frame.Mailbox;
import dev.colonnade.inspector.internal.frame.Pacer;
import dev.colonnade.inspector.internal.frame.Presence;
import dev.colonnade.inspector.internal.meter.Meters;
import dev.colonnade.inspector.internal.time.History;
import dev.colonnade.inspector.internal.time.Playback;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What the inspector does in each frame, and what other threads may know of it. */
public final class Session {
  private static final long NEVER = Long.MIN_VALUE;

  final World world;
  final Settings settings;
  final Types types;
  final Selector selector;
  final Presence presence;
  final Mailbox mailbox;
  final Meters meters;
  final History history;
  final Playback playback;
  private final String run = UUID.randomUUID().toString();
  private volatile long servedAt = NEVER;
  private volatile long tick;
  private volatile int entities;

  record Status(
      String run,
      @Nullable Long sinceServed,
      String tick,
      int entities,
      boolean paused,
      History.@Nullable Summary history) {}

  public Session(World world, Settings settings) {
    this.world = world;
    this.settings = settings;
    types = new Types(DynamicWorld.of(world));
    selector = new Selector(types);
    presence = new Presence(settings.timeouts().page());
    Pacer pacer = new Pacer();
    mailbox = new Mailbox(world, pacer, settings.timeouts().serve());
    meters = new Meters(world, settings.schedules().values(), pacer);
    history = new History(world, settings.historyBytes(), settings.ticksApart());
    playback = new Playback(world, history);
    publish();
  }

  /** {@return whether the program should tick} */
  public boolean serve() {
    long now = System.nanoTime();
    long frameNanos = servedAt == NEVER ? 0 : now - servedAt;
    servedAt = now;
    boolean watched = presence.update(frameNanos);
    meters.sample(now, watched);
    publish();
    playback.beginFrame(now, watched);
    mailbox.runWaiting(frameNanos);
    if (!watched) {
      selector.release();
    }
    if (history.takeChange()) {
      settings.afterChange().run();
    }
    return playback.letsTick();
  }

  public boolean isPaused() {
    return playback.isPaused();
  }

  /** Shows other threads the world as it is now. */
  void publish() {
    tick = world.time().tickCount();
    entities = world.entityCount();
  }

  /** Is for any thread. */
  Status status() {
    long served = servedAt;
    return new Status(
        run,
        served == NEVER ? null : TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - served),
        Long.toString(tick),
        entities,
        playback.isPaused(),
        settings.rewind() ? history.summary() : null);
  }
}
