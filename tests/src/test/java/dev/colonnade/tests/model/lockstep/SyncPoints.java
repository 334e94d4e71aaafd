package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertThrows;

/** Crosses sync points, and knows where they are not allowed. */
public final class SyncPoints {
  private final Lockstep both;
  private long crossed;
  private int bans;

  SyncPoints(Lockstep both) {
    this.both = both;
  }

  public void sync() {
    cross(both.world::sync);
  }

  /** Crosses a sync point that changes nothing that the model holds. */
  public void cross(Runnable onWorld) {
    cross(() -> {}, onWorld);
  }

  /** The model goes first, so that it knows which hooks the real call must run. */
  void cross(Runnable onModel, Runnable onWorld) {
    cross(onModel, onWorld, false);
  }

  void apply(Runnable onModel, Runnable onWorld) {
    cross(onModel, onWorld, true);
  }

  /** Runs a call that is a sync point only if the world has something to settle. */
  void mayCross(Runnable onWorld) {
    crossed++;
    both.values.forgetRefs();
    both.hooks.mayDeliver(onWorld);
  }

  /** Notes that the life of all cursors has ended. */
  void noteCrossing() {
    crossed++;
    both.values.expireRefs();
  }

  /** A number that differs after each sync point. */
  long crossed() {
    return crossed;
  }

  /** Runs the body of a system or a hook. */
  void banDuring(Runnable body) {
    bans++;
    try {
      body.run();
    } finally {
      bans--;
    }
  }

  private void cross(Runnable onModel, Runnable onWorld, boolean applies) {
    if (bans > 0) {
      assertThrows(IllegalStateException.class, onWorld::run, "a sync point in a system or hook");
      return;
    }
    noteCrossing();
    onModel.run();
    both.hooks.deliver(onWorld, applies);
  }
}
