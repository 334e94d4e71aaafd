package dev.colonnade.examples.rollback;

import dev.colonnade.Checkpoint;
import dev.colonnade.Schedule;
import dev.colonnade.examples.rollback.Duel.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * One player's copy of the duel. It runs ahead of the other player's inputs by guessing that they
 * repeat their last move. When a guess proves wrong, it restores that tick and plays on from there.
 */
final class Peer implements AutoCloseable {
  /** The most ticks that may rest on guesses. A peer that gets this far ahead waits. */
  static final int WINDOW = 8;

  /** What is kept of a tick until the other player's move for it is known. */
  private static final class Frame {
    final Checkpoint before;
    Move own = Move.WAIT;
    Move other = Move.WAIT;
    long checksumAfter;

    Frame(Checkpoint before) {
      this.before = before;
    }
  }

  final DuelWorld world = DuelWorld.create();
  private final Schedule schedule = Rules.start(world);
  private final boolean left;
  private final Frame[] frames = new Frame[WINDOW];
  private final List<Move> otherMoves = new ArrayList<>();
  private int nextTick;
  private int confirmedTicks;
  private int rollbacks;
  private int deepestRollback;

  Peer(boolean left) {
    this.left = left;
    Arrays.setAll(frames, i -> new Frame(world.checkpoint()));
  }

  boolean canAdvance() {
    return nextTick - confirmedTicks < WINDOW;
  }

  /** Plays the next tick at once, whether or not the other player's move has arrived. */
  void advance(Move own) {
    frame(nextTick).own = own;
    simulate(nextTick++);
  }

  /** Takes the other player's next move. Moves arrive in order. */
  void receive(Move other) {
    otherMoves.add(other);
  }

  /** Corrects wrong guesses, then reports the checksum of each tick that has become final. */
  void reconcile(Consumer<Long> confirmed) {
    int known = Math.min(otherMoves.size(), nextTick);
    for (; confirmedTicks < known; confirmedTicks++) {
      if (frame(confirmedTicks).other != otherMoves.get(confirmedTicks)) {
        replayFrom(confirmedTicks);
      }
      confirmed.accept(frame(confirmedTicks).checksumAfter);
    }
  }

  private void replayFrom(int wrongTick) {
    world.restore(frame(wrongTick).before);
    for (int tick = wrongTick; tick < nextTick; tick++) {
      simulate(tick);
    }
    rollbacks++;
    deepestRollback = Math.max(deepestRollback, nextTick - wrongTick);
  }

  private void simulate(int tick) {
    Frame frame = frame(tick);
    world.checkpointInto(frame.before);
    frame.other = knownOrGuessedMove(tick);
    world.setMoves(left ? frame.own : frame.other, left ? frame.other : frame.own);
    schedule.tick(1 / 60f);
    frame.checksumAfter = world.checksum();
  }

  private Move knownOrGuessedMove(int tick) {
    return otherMoves.isEmpty() ? Move.WAIT : otherMoves.get(Math.min(tick, otherMoves.size() - 1));
  }

  private Frame frame(int tick) {
    return frames[tick % WINDOW];
  }

  int nextTick() {
    return nextTick;
  }

  int rollbacks() {
    return rollbacks;
  }

  int deepestRollback() {
    return deepestRollback;
  }

  @Override
  public void close() {
    schedule.close();
  }
}
