package dev.colonnade.internal.command;

import dev.colonnade.internal.change.StructuralChanges;

/** A buffer for one thread at a time, in which generated code records directly. */
public final class LocalBuffer extends Buffer {
  private final Recorder recorder;
  private final Counts replayed = new Counts(0);

  public LocalBuffer(StructuralChanges engine, int budget) {
    super(engine, budget);
    recorder = new Recorder(engine, budget, this);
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
