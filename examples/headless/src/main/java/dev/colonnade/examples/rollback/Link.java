package dev.colonnade.examples.rollback;

import dev.colonnade.KeyedRandom;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/** Stands in for one direction of a connection: it delivers in order, after a varying delay. */
final class Link<T> {
  private record Packet<T>(long due, T content) {}

  private final Queue<Packet<T>> inFlight = new ArrayDeque<>();
  private final KeyedRandom random;
  private final int maxDelay;
  private long frame;

  Link(long seed, int maxDelay) {
    this.random = KeyedRandom.of(seed);
    this.maxDelay = maxDelay;
  }

  void send(T content) {
    inFlight.add(new Packet<>(frame + random.nextInt(maxDelay + 1), content));
  }

  /** Lets one frame pass, and hands over what has arrived. */
  void deliver(Consumer<T> receiver) {
    while (!inFlight.isEmpty() && inFlight.element().due() <= frame) {
      receiver.accept(inFlight.remove().content());
    }
    frame++;
  }
}
