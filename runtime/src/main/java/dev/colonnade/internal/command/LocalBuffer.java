package dev.colonnade.internal.command;

import dev.colonnade.internal.storage.WorldData;

/** A buffer for one thread at a time, in which generated code records directly. */
public final class LocalBuffer extends Buffer {
  private final Recorder recorder;

  public LocalBuffer(WorldData data, int budget) {
    super(data, budget);
    recorder = new Recorder(data, budget, this);
  }

  @Override
  public Sink sink() {
    return recorder;
  }

  @Override
  public void replay(Replayer replayer) {
    replayed.reset();
    recorder.replay(replayer, replayed);
    forgetting(replayed);
  }

  @Override
  public void discard() {
    recorder.discard();
  }

  @Override
  Counts current() {
    return recorder.counts();
  }
}
